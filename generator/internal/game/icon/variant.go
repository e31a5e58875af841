package icon

import (
	"regexp"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/game/journal"
	"packbook/generator/internal/model/item"
)

// dumped replaces an id's NBT or components with those of the dumped stack that it looks like, or
// drops them. Only a dump can tell such stacks apart, and the author's own icon is for them all.
func (l *Library) dumped(id item.ID) item.ID {
	if id.Variant == "" {
		return id
	}
	plain := id.Plain()
	l.note(plain, locale.English) // the export has it, whichever stack is shown
	if picture, table := l.own.find(exact(plain)); picture != nil || table != nil {
		return plain
	}
	if !journal.Derive(l.journal, "whether "+id.Short()+" has variants", func() bool { return l.dumps().HasTagged(exact(plain)) }) {
		return plain
	}
	const shown = 60
	question := "the look of " + id.Short() + diag.Clip(id.Variant, shown)
	if len(id.Variant) > shown {
		question += " " + journal.BlobName([]byte(id.Variant), "")
	}
	plain.Variant = journal.Derive(l.journal, question, func() string { return l.dumps().Variant(exact(id)) })
	return plain
}

var fluidTag = regexp.MustCompile(`\bFluidName"?:"([^"]+)"`)

// inBucket returns the fluid in the one bucket that Forge had for them all up to 1.12, unless a
// dump or the author has a picture of that bucket.
func (l *Library) inBucket(id item.ID) (fluid item.ID, found bool) {
	if id.Name != "forge:bucketfilled" {
		return item.ID{}, false
	}
	match := fluidTag.FindStringSubmatch(id.Variant)
	if picture, table := l.own.find(id.Plain()); match == nil || picture != nil || table != nil || l.dumped(id).Variant != "" {
		return item.ID{}, false
	}
	return item.OfFluid(match[1], 0).Stack.First(), true
}

// exportKey names an item in an export.
func exportKey(id item.ID) string {
	if id.Variant == "" {
		return id.String()
	}
	return id.String() + "+" + journal.BlobName([]byte(id.Variant), "")
}
