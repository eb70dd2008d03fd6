package markdown

import (
	"strings"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
	"github.com/yuin/goldmark/ast"

	"dtlab/cmd/internal/richtext"
)

// readCode colours a block of code. Chroma reads and compiles a language's rules only when they are first used.
func (r *reader) readCode(n ast.Node, language string, depth int) {
	code := strings.TrimRight(string(n.Lines().Value(r.source)), " \n") + "\n"
	tokens := []chroma.Token{{Type: chroma.Text, Value: code}}
	if language, _, _ = strings.Cut(language, ","); language != "" { // as in rust,ignore
		if lexer := lexers.Get(language); lexer == nil {
			r.remark(n.Pos(), false, "the language %q is unknown, so this code is not coloured: try csharp, cpp, gdscript, rust, go or js", language)
		} else if coloured, err := chroma.Tokenise(lexer, nil, code); err == nil {
			tokens = coloured
		}
	}

	lines := [][]richtext.Span{nil}
	for i, token := range tokens {
		called := i+1 < len(tokens) && strings.HasPrefix(tokens[i+1].Value, "(")
		for k, text := range strings.Split(token.Value, "\n") {
			if k > 0 {
				lines = append(lines, nil)
			}
			if last := &lines[len(lines)-1]; text != "" {
				*last = append(*last, richtext.Span{Text: text, Ink: inkOf(token.Type, called)})
			}
		}
	}
	r.add(richtext.Block{Code: lines[:strings.Count(code, "\n")]}, depth)
}

func inkOf(kind chroma.TokenType, called bool) richtext.Ink {
	switch {
	case kind == chroma.KeywordType || kind == chroma.NameClass:
		return richtext.Type
	case kind.InCategory(chroma.Keyword) || kind == chroma.OperatorWord || kind == chroma.CommentPreproc || kind == chroma.NameDecorator:
		return richtext.Keyword
	case kind.InCategory(chroma.Name) && called || kind.InSubCategory(chroma.NameFunction):
		return richtext.Function
	case kind.InSubCategory(chroma.LiteralNumber):
		return richtext.Number
	case kind.InSubCategory(chroma.LiteralString) || kind == chroma.CommentPreprocFile:
		return richtext.String
	case kind.InCategory(chroma.Comment):
		return richtext.Comment
	}
	return richtext.Plain
}
