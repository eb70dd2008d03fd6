package listing

import "regexp"

// A Kind says how to colour a [Token].
type Kind int

// The kinds. A Constant is a name in capitals, and a Function is a name that
// is being called or defined. Strings are Plain.
const (
	Plain Kind = iota
	Keyword
	Number
	Constant
	Function
	Comment
)

// A Token is a stretch of code in one colour.
type Token struct {
	Text string
	Kind Kind
}

// rules are tried in order, and a rule's first group is the token.
var rules = []struct {
	kind    Kind
	pattern *regexp.Regexp
}{
	{Comment, regexp.MustCompile(`^(#.*)`)},
	{Keyword, regexp.MustCompile(`^(and|break|continue|def|elif|else|for|if|in|lambda|not|or|pass|return|while|False|None|True)\b`)},
	{Number, regexp.MustCompile(`^((\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)`)},
	{Function, regexp.MustCompile(`^(\w+) *\(`)},
	{Constant, regexp.MustCompile(`^([A-Z][A-Z\d_]*)\b`)},
	{Plain, regexp.MustCompile(`^("[^"]*"?|'[^']*'?|\w+|(?s:.))`)},
}

// Highlight splits code, finished or not, into tokens whose texts add up to it.
func Highlight(code string) []Token {
	var tokens []Token
	for code != "" {
		token := firstToken(code)
		code = code[len(token.Text):]
		if last := len(tokens) - 1; last >= 0 && token.Kind == Plain && tokens[last].Kind == Plain {
			tokens[last].Text += token.Text
		} else {
			tokens = append(tokens, token)
		}
	}
	return tokens
}

func firstToken(code string) Token {
	for _, rule := range rules {
		if match := rule.pattern.FindStringSubmatch(code); match != nil {
			return Token{match[1], rule.kind}
		}
	}
	panic("listing: the last rule must match any character")
}
