package screen

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
)

// quotedScreen is a ZenScript string that holds a screen of one button.
func quotedScreen(label string) string {
	return strconv.Quote(document("", `{"type": "button", "x": 0, "y": 0, "text": "`+label+`"}`))
}

func runScript(content string) (found []string, warnings []diag.Diagnostic) {
	var report diag.Report
	for _, s := range ReadScript("a.zs", []byte(content), &report) {
		found = append(found, s.Machine+"="+s.Global[0].Text)
	}
	return found, report.Sorted()
}

func TestScripts(t *testing.T) {
	one, two := quotedScreen("one"), quotedScreen("two")
	for _, c := range []struct{ script, want string }{
		{`mods.prototypemachinery.ui.UIRegistry.registerRuntimeJson("m:a", ` + one + `);`, "[m:a=one]"},
		{"\xef\xbb\xbf#loader it's\r\nval ID = 'm:a';\r\nstatic UI as string = " + one + ";\r\nUIRegistry.registerRuntimeJsonWithPriority(ID, UI, 0);", "[m:a=one]"},
		{`// registerRuntimeJson("x", "");` + "\n" + `/* registerRuntimeJson( */ registerRuntimeJson("m:a", ` + quotedScreen("// #") + `)`, "[m:a=// #]"},
		{`var ui = ("{" ~ "") + ' '; ui ~= "` + one[2:] + `; if (ui == "") {} registerRuntimeJson(id(1, 2), ui as string);`, "[id(1,2)=one]"},
		{`registerRuntimeJson("m:a", ` + strings.Replace(one, "one", `\u00e9\ud83d\udd25`, 1) + `);`, "[m:a=é🔥]"},
		{`registerRuntimeJson("m:a", ` + one + `); registerRuntimeJson("m:b", ` + two + `);`, "[m:a=one m:b=two]"},
		{`val P = -1; registerRuntimeJson("m", ` + one + `); registerRuntimeJsonWithPriority("m", ` + two + `, P);`, "[m=one]"},
		{`registerRuntimeJson("m", ` + one + `); registerRuntimeJsonWithPriority("m", ` + two + `, 5);`, "[m=two]"},
	} {
		found, warnings := runScript(c.script)
		expect(t, c.script, fmt.Sprint(found, warnings), c.want+" []")
	}
}

func TestScriptsWithNothingToDraw(t *testing.T) {
	one := quotedScreen("one")
	for script, want := range map[string]string{
		`UIRegistry.register("m", PMUI.createPanel());`:                                     "PMUI is a program",
		`recipes.remove(<m:a>);`:                                                            "never calls",
		`registerRuntimeJson("m", load("ui"));`:                                             "once the script runs",
		`registerRuntimeJson("m", ` + one + `.replace("a", "b"));`:                          "once the script runs",
		`var ui = ` + one + `; ui = other(); registerRuntimeJson("m", ui);`:                 "once the script runs",
		`var a = "{}";` + strings.Repeat("a = a ~ a;", 99) + `registerRuntimeJson("m", a);`: "once the script runs",
		"\n" + `registerRuntimeJson("m", "{");`:                                             "not valid JSON",
	} {
		found, warnings := runScript(script)
		expectWarning(t, warnings, want)
		expect(t, "screens", len(found), 0)
		if strings.HasPrefix(script, "\n") {
			expect(t, "the line of the call", warnings[0].Line, 2)
		}
	}
}

func TestScriptWithTooManyScreens(t *testing.T) {
	var script strings.Builder
	for i := range limit.ScreensInAScript + 5 {
		fmt.Fprintf(&script, "registerRuntimeJson('m%d', %s);\n", i, quotedScreen("go"))
	}
	found, warnings := runScript(script.String())
	expectWarning(t, warnings, "limit of 16")
	expect(t, "screens", len(found), limit.ScreensInAScript)
}

func FuzzReadScript(f *testing.F) {
	f.Add(`/* a */ val a as string = ('\u00e9' ~ -1); a += "b"; # c` + "\n" + `registerRuntimeJsonWithPriority(f([1]), ` + quotedScreen("go") + `, 2);`)
	f.Fuzz(func(t *testing.T, content string) {
		var report diag.Report
		screens := ReadScript("a.zs", []byte(content), &report)
		if len(screens)+len(report.Sorted()) == 0 {
			t.Error("no screen and no warning")
		}
		for _, s := range screens {
			checkSound(t, s)
		}
	})
}
