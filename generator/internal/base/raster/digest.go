package raster

import (
	"crypto/sha256"
	"fmt"
	"image"
)

// Digest is the same only for quads that Draw paints alike at tick 0.
func Digest(quads []Quad) [sha256.Size]byte {
	var described []byte
	for _, q := range quads {
		texture := q.Texture.digest()
		described = append(described, texture[:]...)
		q.Texture = nil
		described = fmt.Append(described, q) // printing it takes in any field that is added later
	}
	return sha256.Sum256(described)
}

func digestOf(picture *image.NRGBA) (digest [sha256.Size]byte) {
	sum, size := sha256.New(), picture.Rect.Size()
	fmt.Fprint(sum, size)
	for y := range size.Y {
		sum.Write(picture.Pix[y*picture.Stride:][:4*size.X])
	}
	sum.Sum(digest[:0])
	return digest
}
