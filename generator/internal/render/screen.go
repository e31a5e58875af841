package render

import "packbook/generator/internal/figure"

func (m *markup) screen(*figure.Screen, string) {}
