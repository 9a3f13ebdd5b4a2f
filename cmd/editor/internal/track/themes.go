package track

// dressing is what a theme's tracks are made of, by the names of its styles, stamps and tiles.
type dressing struct {
	// mainStyle is that of the main straight, and otherStyle that of a part of the lap. The rest is "track".
	mainStyle, otherStyle string
	// gantry stands over the start line, if the theme has one that names no track.
	gantry string
	// behind lines up at the back of the stands, and country is spread over the rest.
	behind, country []string
	// watchers stand outside the bends, and signs beside the straights.
	watchers, signs []string
	// woods grow in clumps, and litter lies between them.
	woods, litter []string
	// slick lies in one bend.
	slick string
	// A name is one of each.
	places, endings []string
}

var dressings = map[string]dressing{
	"city": {
		mainStyle: "track", otherStyle: "track", gantry: "start-gantry-270", slick: "oil-slick",
		behind: []string{"houses", "forecourt"}, country: []string{"park", "houses", "grove", "building-site", "grove"},
		watchers: []string{"spectators", "spectators", "spectators", "flagpole"}, signs: []string{"hoarding"},
		woods: []string{"oak", "oak", "pine", "pine", "maple", "cherry", "poplar", "bush"}, litter: []string{"bush", "daisies", "daisies", "leaves", "dry-patch", "rock"},
		places: []string{"Maple", "Cherry", "Poplar", "Mill", "Abbey", "Station", "Orchard", "Market"}, endings: []string{"Park", "Raceway", "Circuit", "Loop"},
	},
	"foundry": {
		mainStyle: "plate-track", otherStyle: "ore-track", gantry: "pipe-bridge", slick: "oil-slick",
		behind: []string{"mill", "forecourt"}, country: []string{"ironworks", "power-station", "ore-yard", "block", "houses", "ore-yard", "block"},
		watchers: []string{"workers", "workers", "brazier", "beacon"}, signs: []string{"safety-sign", "flare-stack"},
		woods:  []string{"birch", "birch", "birch", "weeds", "weeds", "weeds", "clinker", "clinker", "drums"},
		litter: []string{"soot", "ash-drift", "ash-drift", "rust-stain", "embers", "puddle", "weeds", "clinker"},
		places: []string{"Bessemer", "Cinder", "Anvil", "Crucible", "Ingot", "Tuyere", "Billet", "Ember"}, endings: []string{"Works", "Yard", "Run", "Loop"},
	},
	"harbour": {
		mainStyle: "quay-track", otherStyle: "snow-track", slick: "diesel-spill",
		behind: []string{"houses", "forecourt"}, country: []string{"fishing-camp", "lighthouse", "houses", "grove", "block"},
		watchers: []string{"onlookers", "onlookers", "brazier", "snowman"}, signs: []string{"fish-rack", "lit-spruce"},
		woods: []string{"spruce"}, litter: []string{"snow-ripples", "snow-ripples", "snow-ripples", "rock", "hummock", "footprints"},
		places: []string{"Herring", "Aurora", "Walrus", "Beacon", "Midnight", "Anchor", "Frost", "Trawler"}, endings: []string{"Sound", "Bay", "Run", "Loop"},
	},
	"scrapyard": {
		mainStyle: "track", otherStyle: "dirt-track", slick: "oil-slick",
		behind: []string{"trailer-park", "forecourt"}, country: []string{"buttes", "plane-wreck", "oil-field", "block", "buttes", "trailer-park"},
		watchers: []string{"tyre-stack", "burning-drum", "drums", "floodlight"}, signs: []string{"billboard", "warning-sign"},
		woods:  []string{"saguaro", "scrub", "scrub", "agave", "prickly-pear", "rock", "boulder", "thicket"},
		litter: []string{"dry-grass", "dry-grass", "pebbles", "scrub", "sand-drift", "dark-earth", "mud-cracks", "bones"},
		places: []string{"Rust", "Vulture", "Dust", "Cactus", "Hubcap", "Coyote", "Piston", "Bone"}, endings: []string{"Flats", "Gulch", "Bowl", "Loop"},
	},
}
