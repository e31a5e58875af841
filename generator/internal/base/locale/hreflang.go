package locale

import (
	"strings"

	"golang.org/x/text/language"
)

// Hreflang is the locale as search engines accept it: a language of ISO 639-1, and a country of ISO 3166-1
// if it has one. It is "" for a locale that they have no code for, such as the game's jokes.
func (c Code) Hreflang() string {
	if c == "fil_PH" {
		return "tl-PH" // Filipino is standard Tagalog, which has a short code
	}
	spoken, region, _ := strings.Cut(c.Tag(), "-")
	if _, err := language.ParseBase(spoken); err != nil || len(spoken) != 2 || strings.HasPrefix(region, "x-") {
		return ""
	}
	country, err := language.ParseRegion(region)
	if err != nil || !country.IsCountry() || country.Canonicalize() != country || region == "CS" { // Serbia and Montenegro is no more
		return spoken
	}
	return spoken + "-" + region
}
