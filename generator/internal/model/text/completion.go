package text

// BeforeCompletion returns blocks less their AfterCompletion parts, at any depth.
func BeforeCompletion(blocks []Block) []Block {
	kept := make([]Block, 0, len(blocks))
	for _, block := range blocks {
		switch inner := block.(type) {
		case AfterCompletion:
			continue
		case List:
			inner.Items = eachBeforeCompletion(inner.Items)
			block = inner
		case Steps:
			block = Steps(eachBeforeCompletion(inner))
		case Quote:
			block = Quote(BeforeCompletion(inner))
		case Fold:
			inner.Body = BeforeCompletion(inner.Body)
			block = inner
		}
		kept = append(kept, block)
	}
	return kept
}

func eachBeforeCompletion(parts [][]Block) [][]Block {
	kept := make([][]Block, len(parts))
	for i, part := range parts {
		kept[i] = BeforeCompletion(part)
	}
	return kept
}
