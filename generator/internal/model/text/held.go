package text

import "image"

// Held is the content of a Figure that lies in no file beside its page: a *Picture or a *Multiblock.
type Held interface{ isHeld() }

// Picture is an image that a reader has found itself, such as in a mod's jar.
type Picture struct {
	Name string // for messages
	Data []byte // PNG, JPEG, GIF or WebP

	Crop image.Rectangle // the part to show; empty for all
	// Grid is the size that Crop takes the whole picture to have, as the game does with textures. Zero means its real size.
	Grid image.Point

	Width, Height int // as shown, in CSS pixels; one that is 0 follows from the picture
	Align         Alignment
	Tooltip       string
	Crisp         bool // it is pixel art, and is enlarged without blur
}

// Multiblock is a structure given block by block. A place that it does not list may hold anything.
type Multiblock struct {
	Blocks []PlacedBlock
	Legacy bool // its blocks are named as up to Minecraft 1.12
	// PictureOnly says that it is there to be looked at, not built.
	PictureOnly bool
}

// PlacedBlock is one block of a Multiblock, or any block of a tag.
type PlacedBlock struct {
	At      [3]int   // east, up and south, from any origin
	Block   string   // "mod:name[key=value]"; air must stay empty
	Tag     string   // "mod:tag", in place of Block
	Members []string // the tag's blocks, if they are known
}

func (*Picture) isHeld()    {}
func (*Multiblock) isHeld() {}
