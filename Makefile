# make run ARGS='--theme light' passes flags to the window.
ARGS ?=
PORT ?= 8000
VERSION ?= $(or $(shell git describe --tags --match 'v*' 2>/dev/null),0.0.0-dev)
STAMP := -X main.version=$(VERSION) -X main.commit=$(shell git rev-parse HEAD 2>/dev/null)
DTLAB := ./dtlab$(shell go env GOEXE)
LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
BIOME := @biomejs/biome@2.6.11
TYPESCRIPT := typescript@7.1.2
FOR_BROWSER := env GOOS=js GOARCH=wasm CGO_ENABLED=0
BROWSER_PACKAGES := ./cmd/dtlab-web ./cmd/dtlab-web/internal/... ./gfx/render/internal/gl
# Only Linux can be without a display.
HEADLESS := $(if $(DISPLAY)$(WAYLAND_DISPLAY),,$(filter Linux,$(shell uname)))
export CGO_ENABLED := 1

.PHONY: run build test lint shaders pictures bench dist web serve

run: build
ifeq ($(HEADLESS),)
	$(DTLAB) $(ARGS)
else
	$(DTLAB) measure balls
	$(DTLAB) snapshot balls -o dtlab-balls.png
	$(DTLAB) record balls --size 720p --camera orbit -o dtlab-balls.mp4
	@echo "There is no display, so see dtlab-balls.png and dtlab-balls.mp4 in $(CURDIR)"
endif

build:
	@sh .make/packages.sh build
	go build -ldflags '$(STAMP)' -o $(DTLAB) ./cmd/dtlab

# make test LANGUAGES=all also builds the finished loop in C#, JavaScript and Rust, and not only in Go and C++.
# BROWSERS=all also opens the page in WebKit, on Linux.
test:
	@sh .make/packages.sh test $(if $(filter all,$(LANGUAGES)),languages) $(if $(filter all,$(BROWSERS)),webkit)
	DTLAB_TEST_LANGUAGES=$(LANGUAGES) RAPID_SEED=$${RAPID_SEED:-1} go test -timeout 1h $(if $(filter all,$(BROWSERS)),-tags webkit) ./...

lint: shaders
	@sh .make/packages.sh test lint
	go run $(LINT) run ./...
	go vet ./...
	go run -exec '$(FOR_BROWSER)' $(LINT) run $(BROWSER_PACKAGES)
	$(FOR_BROWSER) go vet $(BROWSER_PACKAGES)
	cd cmd/dtlab-web/site && npx --yes $(BIOME) check --error-on-warnings && npx --yes --package $(TYPESCRIPT) tsc

shaders:
	@sh .make/shaders.sh

bench: build
	$(DTLAB) bench balls --size 720p
	$(DTLAB) bench balls --size 1080p | tail -n 1
	$(DTLAB) bench balls --size 720p --runs 20 | tail -n 1 | sed 's/^balls/balls --runs 20/'
	@for scene in $$($(DTLAB) list | cut -d' ' -f1 | grep -vx balls); do $(DTLAB) bench $$scene --size 720p | tail -n 1; done
	go test -run '^$$' -bench . ./...

web:
	go run ./cmd/dtlab-web/site

serve:
	go run ./cmd/dtlab-web/site -serve localhost:$(PORT)

dist: build
	sh .make/dist.sh '$(VERSION)' '$(STAMP)'

pictures: build
	$(DTLAB) record docs/examples/bad-frame.toml --size 800x450 --video-fps 25 -o docs/img/bad-frame.gif
	$(DTLAB) snapshot balls --controls --size 720p -o docs/img/balls.png
	$(DTLAB) snapshot balls --runs 20 --at 4s --camera side --theme light --size 720p -o docs/img/balls-runs.png
	$(DTLAB) snapshot balls --layout focus --show energy --size 960x540 -o docs/img/focus.png
	$(DTLAB) snapshot lanes --preset tunnelling --size 960x540 -o docs/img/lanes.png
	sh .make/trace-picture.sh $(DTLAB) docs/img/trace.png
	for scene in $$($(DTLAB) list | cut -d' ' -f1 | grep -vx -e balls -e lanes); do \
		$(DTLAB) snapshot $$scene --size 960x540 -o docs/img/$$scene.png || exit; \
	done
