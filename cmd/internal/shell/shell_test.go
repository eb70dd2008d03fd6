package shell

import "testing"

func TestQuoteKeepsTextAsText(t *testing.T) {
	if got := Quote("--trace=it's $(here).csv"); got != `'--trace=it'\''s $(here).csv'` && got != `"--trace=it's $(here).csv"` {
		t.Errorf("got %s", got)
	}
}
