package scenes_test

import (
	"context"
	"fmt"
	"log"

	"dtlab/scenes"
)

func Example() {
	scene, err := scenes.Find("balls")
	if err != nil {
		log.Fatal(err)
	}
	values, err := scene.Defaults().With(scenes.Change{Name: "jitter", Text: "0%"}, scenes.Change{Name: "hitch", Text: "200ms@1s"})
	if err != nil {
		log.Fatal(err)
	}
	report, err := scene.Measure(context.Background(), values, 0)
	if err != nil {
		log.Fatal(err)
	}
	for _, result := range report.Results {
		if result.Metric == "lag" {
			fmt.Printf("%s threw away %.2f %s\n", result.Lane, result.Value, result.Unit)
		}
	}
	// Output:
	// naive threw away 0.00 s
	// clamped threw away 0.15 s
	// fixed threw away 0.00 s
}

func ExampleAll() {
	main := scenes.All()[0]
	for _, setting := range main.Settings[:2] {
		fmt.Printf("%s --%s takes %s\n", main.Name, setting.Name, setting.Range())
	}
	// Output:
	// balls --jitter takes 0% to 100%
	// balls --fps takes 5 to 500 fps
}
