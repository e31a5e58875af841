package source

import (
	"errors"
	"io/fs"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
)

// Unreadable is the diagnostic for a file or folder that Read or List refused.
func (t *Tree) Unreadable(name string, cause error) diag.Diagnostic {
	return Unreadable(t.Path(name), cause)
}

// Unreadable is the error for the file shown. A caller that can do without it lowers the severity.
func Unreadable(shown string, cause error) diag.Diagnostic {
	code, hint := "unreadable", "check that it exists, that you may read it and that no other program has it locked"
	switch {
	case errors.As(cause, new(limit.Error)):
		code, hint = "limit", "make it smaller, or split it"
	case errors.Is(cause, errOutside):
		code, hint = "outside-link", "put a copy of the file here in place of the link"
	case errors.Is(cause, errLFS):
		code, hint = "lfs-pointer", `run "git lfs pull"; in a GitHub workflow, give actions/checkout the input "lfs: true"`
	}
	return diag.Errorf(diag.File(shown), code, "cannot read this: %v", cause).WithHint(hint)
}

var errOutside = errors.New("it leads out of its folder")

// Cause strips the operation and path from a file error, since messages name the file themselves.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	// os.Root does not export this error.
	if err.Error() == "path escapes from parent" {
		return errOutside
	}
	return err
}
