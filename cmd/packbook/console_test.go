package main

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"packbook/generator"
)

func TestManyErrorsFitAFewScreens(t *testing.T) {
	all := slices.Repeat([]generator.Diagnostic{{Severity: "error", Code: "common"}}, 20_000)
	all = append(all, generator.Diagnostic{Severity: "error", Code: "rare", Message: "the only one"})
	var printed strings.Builder
	(&console{Writer: &printed}).printDiagnostics(all)
	if said := printed.String(); strings.Count(said, "\n") != errorsShown+2 || !strings.Contains(said, "the only one") || !strings.Contains(said, "and 19,980 more [common]") {
		t.Errorf("got %.3000s", said)
	}
}

func TestJSONCannotSteerTheTerminal(t *testing.T) {
	const words = "a\u009b2J\x1b\x7f\u202e\n木"
	var printed strings.Builder
	var read []string
	err := (&console{Writer: &printed}).printJSON([]string{words})
	if err = errors.Join(err, json.Unmarshal([]byte(printed.String()), &read)); err != nil || read[0] != words {
		t.Fatalf("got %q, %v", read, err)
	}
	if strings.ContainsAny(printed.String(), "\u009b\x1b\x7f\u202e") || !strings.Contains(printed.String(), "木") {
		t.Errorf("got %q", printed.String())
	}
}

func TestCtrlCEndsAStepThatDoesNotListen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, interrupt := context.WithCancel(t.Context())
		time.AfterFunc(time.Minute, interrupt)
		start, stuck := time.Now(), make(chan error)
		defer close(stuck)
		err := untilStopped(ctx, func() error { return <-stuck })
		if waited := time.Since(start) - time.Minute; !errors.Is(err, context.Canceled) || waited < 0 || waited >= time.Second {
			t.Errorf("got %v after %v", err, waited)
		}
	})
}

func TestOnlyALongStageShowsProgress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var printed strings.Builder
		meter := startMeter(&console{Writer: &printed, isTerminal: true})
		meter.update("Quick", 0, 1)
		time.Sleep(meterDelay / 2)
		meter.update("Reading", 0, 1)
		time.Sleep(time.Second)
		meter.update("Writing", 1000, 2000)
		time.Sleep(time.Second)
		results := &console{Writer: &printed}
		meter.yieldTo(results)
		results.printf("Done.")
		meter.update("Late", 0, 1)
		time.Sleep(time.Second)
		if got := strings.Join(strings.Fields(printed.String()), " "); got != "Reading... Writing: 1,000 of 2,000 Done." {
			t.Errorf("got %q", got)
		}
	})
}
