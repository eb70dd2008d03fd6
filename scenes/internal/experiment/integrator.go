package experiment

import (
	"dtlab/scenes/internal/listing"
	"dtlab/scenes/internal/setting"
)

// IntegratorSetting lists its choices in the order of [sim.Integrator].
var IntegratorSetting = setting.Setting{
	Name: "integrator", Kind: setting.Choice, Choices: []string{"semi-implicit", "explicit", "verlet", "rk4"},
	Default: "semi-implicit", Help: "the rule for one step",
}

// EachIntegrator is a value of --loops with a naive loop for each integrator.
const EachIntegrator = "naive:integrator=explicit,naive:integrator=semi-implicit,naive:integrator=verlet,naive:integrator=rk4"

// IntegratorListing returns the lines that step x and v under an acceleration pull(x).
func IntegratorListing(v setting.Values) string {
	return listing.Source("step-" + v.Get(IntegratorSetting.Name).Text)
}
