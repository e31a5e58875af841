package item

import "iter"

// Ingredient is what a task asks for, a reward gives or a recipe takes.
type Ingredient struct {
	Kind Kind
	// Name is the tag's id, the ore name, the fluid's id or the mod's id.
	Name string
	// Stack is the item. For the other kinds it is a member that stands for the rest, if one is known. Its Count is unused.
	Stack Stack
	// Options are a Choice's, or the known members of a Tag or an OreName.
	Options []Ingredient
	// Amount counts items, or a fluid's millibuckets. It is 0 where none is given.
	Amount int64
}

// Kind is a kind of Ingredient.
type Kind uint8

// The kinds of ingredient.
const (
	Item     Kind = iota
	Tag           // any item with a tag, such as "forge:ingots/iron"
	OreName       // any item with an ore dictionary name, such as "ingotIron"
	Fluid         // such as "water" or "minecraft:water"
	Choice        // any one of the Options
	FromMod       // any item of a mod
	Matching      // any item that passes a test which has no simple words
	FluidTag      // any fluid with a tag, such as "forge:milk"
)

// fluidMod stands in an ID where a fluid has no item, so that it can have an icon and a name.
const fluidMod = "fluid"

// Of is the ingredient that a stack makes.
func Of(stack Stack) Ingredient {
	amount := int64(stack.Count)
	stack.Count = 0
	return Ingredient{Stack: stack, Amount: amount}
}

// OfFluid is so many millibuckets of a fluid.
func OfFluid(name string, amount int64) Ingredient {
	return Ingredient{Kind: Fluid, Name: name, Stack: Stack{Spec: Spec{Name: fluidMod + ":" + name, Metas: Only(0)}}, Amount: amount}
}

// Fluid returns the fluid that the id stands for, if it stands for one.
func (id ID) Fluid() (name string, ok bool) { return id.Path(), id.Mod() == fluidMod }

// IsFluid reports whether its amount is a volume.
func (i Ingredient) IsFluid() bool {
	return i.Kind == Fluid || i.Kind == FluidTag || i.Kind == Choice && len(i.Options) > 0 && i.Options[0].IsFluid()
}

// Stacks yields every item that is known to do, the one that its slot shows first.
func (i Ingredient) Stacks() iter.Seq[Stack] {
	return func(yield func(Stack) bool) { i.walk(yield) }
}

func (i Ingredient) walk(yield func(Stack) bool) bool {
	more := i.Stack.Name == "" || yield(i.Stack)
	for _, option := range i.Options {
		more = more && option.walk(yield)
	}
	return more
}

// Shown is the stack that its slot shows. It has no Name if no item is known to do.
func (i Ingredient) Shown() Stack {
	for stack := range i.Stacks() {
		return stack
	}
	return Stack{}
}
