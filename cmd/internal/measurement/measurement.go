// Package measurement gives a report the form in which the command line and the web page write it as JSON.
package measurement

import "dtlab/scenes"

// A Measurement is the results of a scene, with the settings that gave them.
type Measurement struct {
	Scene    string          `json:"scene"`
	Settings map[string]any  `json:"settings"`
	Results  []scenes.Result `json:"results"`
}

// Of returns the measurement that a report holds.
func Of(scene *scenes.Scene, values scenes.Values, report scenes.Report) Measurement {
	return Measurement{scene.Name, settingsJSON(scene, values), report.Results}
}

func settingsJSON(scene *scenes.Scene, values scenes.Values) map[string]any {
	settings := map[string]any{}
	for _, s := range scene.Settings {
		switch value := values.Get(s.Name); {
		case s.Kind == scenes.Seed:
			settings[s.Name] = values.Seed(s.Name)
		case s.Kind == scenes.Switch || s.Slides() && value.Text != "off":
			settings[s.Name] = value.Number
		default:
			settings[s.Name] = value.Text
		}
	}
	return settings
}
