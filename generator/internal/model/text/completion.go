package text

// BeforeCompletion returns blocks less their AfterCompletion parts, at any depth.
func BeforeCompletion(blocks []Block) []Block {
	return Rewriter{Block: func(block Block) Block {
		if _, waits := block.(AfterCompletion); waits {
			return nil
		}
		return block
	}}.Blocks(blocks)
}
