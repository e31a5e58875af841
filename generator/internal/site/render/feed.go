package render

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"html"
	"net/url"
	"strings"

	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/route"
)

const (
	releasesInFeed = 20
	titlesInFeed   = 50 // under one heading
)

type atomFeed struct {
	XMLName  xml.Name    `xml:"http://www.w3.org/2005/Atom feed"`
	Language string      `xml:"xml:lang,attr"`
	ID       string      `xml:"id"`
	Title    string      `xml:"title"`
	Author   string      `xml:"author>name"`
	Updated  string      `xml:"updated"`
	Links    []atomLink  `xml:"link"`
	Entries  []atomEntry `xml:"entry"`
}

type atomLink struct {
	Relation string `xml:"rel,attr"`
	Address  string `xml:"href,attr"`
}

type atomEntry struct {
	ID      string   `xml:"id"`
	Title   string   `xml:"title"`
	Updated string   `xml:"updated"`
	Link    atomLink `xml:"link"`
	Content struct {
		Type string `xml:"type,attr"`
		HTML string `xml:",chardata"`
	} `xml:"content"`
}

// feed has an entry for each release. Without a base URL, its links are relative to the feed.
func (e *edition) feed() output.File {
	return output.File{Path: e.dir + route.Feed, Render: func(into *bytes.Buffer) error {
		title, steps := plainTitle(e.title()), e.releasedSteps()
		feed := atomFeed{
			Language: e.theme.Spoken.Tag(), ID: "urn:packbook:" + url.QueryEscape(e.site.id) + ":" + e.tag, Title: e.say("whats_new") + " · " + title, Author: title,
			Links: []atomLink{{"self", e.feedAddress(route.Feed)}, {"alternate", e.feedAddress(route.Changes)}},
		}
		for _, step := range steps[:min(len(steps), releasesInFeed)] {
			entry := atomEntry{
				ID: feed.ID + ":" + url.QueryEscape(step.Version), Title: title + ": " + e.stepTitle(step),
				Updated: step.Date + "T00:00:00Z", Link: atomLink{"alternate", e.feedAddress(step.path)},
			}
			entry.Content.Type, entry.Content.HTML = "html", e.summary(step)
			feed.Entries, feed.Updated = append(feed.Entries, entry), max(feed.Updated, entry.Updated)
		}
		into.WriteString(xml.Header)
		return xml.NewEncoder(into).Encode(feed)
	}}
}

func (e *edition) feedAddress(path string) string {
	if e.site.baseURL == "" {
		return route.Escape(path)
	}
	return e.address(path)
}

// summary lists the titles of a release's changes. A feed has no scripts, so it names only what a new reader can open.
func (e *edition) summary(s *step) string {
	var summary strings.Builder
	for _, group := range changeGroups() {
		var titles []string
		for _, change := range s.Changes {
			switch c := e.cardOf(change.Page().Key, e.news()); {
			case !group.fits(change):
			case c != nil && c.canOpen:
				titles = append(titles, plainTitle(c.label))
			case e.states == nil:
				titles = append(titles, e.formerTitle(change.Page()))
			}
		}
		if len(titles) > titlesInFeed {
			titles = append(titles[:titlesInFeed], "…")
		}
		if len(titles) > 0 {
			summary.WriteString("<p><b>" + html.EscapeString(e.say(group.key)) + "</b><br>" + html.EscapeString(strings.Join(titles, " · ")) + "</p>")
		}
	}
	otherwise := "no_changes"
	if s.Previous == nil {
		otherwise = "first_version"
	}
	return cmp.Or(summary.String(), html.EscapeString(e.say(otherwise)))
}
