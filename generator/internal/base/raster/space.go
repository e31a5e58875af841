package raster

import "math"

// Every product here is wrapped in float64(), which stops the compiler from fusing it with a sum.
// Fused arithmetic rounds differently, and pictures are named by their bytes.

// Vector is a point or a direction: x, y, z.
type Vector [3]float64

// Plus returns the sum.
func (v Vector) Plus(w Vector) Vector { return Vector{v[0] + w[0], v[1] + w[1], v[2] + w[2]} }

// Times returns v scaled by k.
func (v Vector) Times(k float64) Vector {
	return Vector{float64(v[0] * k), float64(v[1] * k), float64(v[2] * k)}
}

func (v Vector) dot(w Vector) float64 {
	return float64(v[0]*w[0]) + float64(v[1]*w[1]) + float64(v[2]*w[2])
}

func (v Vector) cross(w Vector) Vector {
	return Vector{
		float64(v[1]*w[2]) - float64(v[2]*w[1]),
		float64(v[2]*w[0]) - float64(v[0]*w[2]),
		float64(v[0]*w[1]) - float64(v[1]*w[0]),
	}
}

// Transform turns, stretches and moves space.
type Transform struct {
	rows  [3]Vector
	shift Vector
}

// Scale stretches each axis.
func Scale(by Vector) Transform {
	return Transform{rows: [3]Vector{{by[0], 0, 0}, {0, by[1], 0}, {0, 0, by[2]}}}
}

// Move shifts space. Moving by the zero vector changes nothing.
func Move(by Vector) Transform {
	t := Scale(Vector{1, 1, 1})
	t.shift = by
	return t
}

// Turn rotates right-handedly about axis 0 (x), 1 (y) or 2 (z).
func Turn(axis int, degrees float64) Transform {
	sin, cos := Cos(degrees-90), Cos(degrees)
	a, b := (axis+1)%3, (axis+2)%3
	t := Move(Vector{})
	t.rows[a][a], t.rows[a][b] = cos, -sin
	t.rows[b][a], t.rows[b][b] = sin, cos
	return t
}

// Matrix is the transform with these rows, the last column being the shift.
func Matrix(rows [3][4]float64) (t Transform) {
	for i, row := range rows {
		t.rows[i], t.shift[i] = Vector(row[:3]), row[3]
	}
	return t
}

// Quaternion is the rotation by x, y, z and w, which need not be of unit length.
func Quaternion(axis Vector, w float64) Transform {
	length := axis.dot(axis) + float64(w*w)
	if length == 0 {
		return Move(Vector{})
	}
	var t Transform
	for column, v := range Move(Vector{}).rows {
		across := axis.cross(v)
		turned := v.Plus(across.Times(w).Plus(axis.cross(across)).Times(2 / length))
		t.rows[0][column], t.rows[1][column], t.rows[2][column] = turned[0], turned[1], turned[2]
	}
	return t
}

// Cos is the cosine, rounded so that it is the same on every processor and exact at right angles.
func Cos(degrees float64) float64 {
	const steps = 1 << 30
	return math.Round(math.Cos(math.Mod(degrees, 360)*(math.Pi/180))*steps) / steps
}

// Then is t followed by next.
func (t Transform) Then(next Transform) Transform {
	both := Transform{shift: next.point(t.shift)}
	for column := range 3 {
		image := next.direction(Vector{t.rows[0][column], t.rows[1][column], t.rows[2][column]})
		for row := range 3 {
			both.rows[row][column] = image[row]
		}
	}
	return both
}

// About is t with origin as its fixed point.
func (t Transform) About(origin Vector) Transform {
	return Move(origin.Times(-1)).Then(t).Then(Move(origin))
}

func (t Transform) direction(v Vector) Vector {
	return Vector{t.rows[0].dot(v), t.rows[1].dot(v), t.rows[2].dot(v)}
}

func (t Transform) point(v Vector) Vector { return t.direction(v).Plus(t.shift) }
