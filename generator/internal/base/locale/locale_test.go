package locale

import "testing"

func TestParseAndTag(t *testing.T) {
	for written, tag := range map[string]string{"en_US": "en-US", "en-us": "en-US", "ZH_cn": "zh-CN", "lol_us": "en-x-lolus", "en_UD": "en-x-enud", "tok": "tok"} {
		if code, ok := Parse(written); !ok || code.Tag() != tag {
			t.Errorf("%s: got %q", written, code.Tag())
		}
	}
	for _, written := range []string{"", "en", "images", "en_US_old", "en_US - Copy", "tier_1"} {
		if code, ok := Parse(written); ok {
			t.Errorf("%q was taken for %s", written, code)
		}
	}
}

func TestHreflang(t *testing.T) {
	for code, want := range map[Code]string{
		"de_DE": "de-DE", "sr_SP": "sr", "sr_CS": "sr", "en_UK": "en", "es_EU": "es", "fil_PH": "tl-PH",
		"en_PT": "", "lol_US": "", "tok": "", "nds_DE": "", "xx_XX": "",
	} {
		if got := code.Hreflang(); got != want {
			t.Errorf("%s: got %q", code, got)
		}
	}
}
