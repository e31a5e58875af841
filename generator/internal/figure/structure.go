package figure

import "packbook/generator/internal/source"

// Structure is drawn from a file.
type Structure struct{ Figure }

func (s *Set) loadStructure(*source.Tree, string) (Figure, error) { return nil, errOtherKind }
