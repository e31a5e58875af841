package render

import "packbook/generator/internal/figure"

func (m *markup) structure(*figure.Structure, string) {}
