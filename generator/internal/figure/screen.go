package figure

import "packbook/generator/internal/source"

// Screen is drawn from a file.
type Screen struct{ Figure }

func (s *Set) loadScreen(*source.Tree, string) (Figure, error) { return nil, errOtherKind }
