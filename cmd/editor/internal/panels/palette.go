// Package panels is what stands round the map in the editor's window. Each panel
// is described anew in every tick, from the bench that it is given.
package panels

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/cmd/editor/internal/palette"
	"github.com/badsector-game/badsector/cmd/editor/internal/tools"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// Palette is the panel of things to paint with.
type Palette struct {
	Stamps *Stamps
	// everyPiece lists each variant, each piece that joins and each shadow by itself.
	everyPiece bool

	tab          paletteTab
	query, group string
	theme        string
	wantsFocus   bool
	// anchor is the entry that was last clicked, from which Shift extends the mix.
	anchor edit.Brush
	// choosingArt is what the bench said in the last tick.
	choosingArt bool
	// listed is the tilesets that groups was made from.
	listed      []*levels.Tileset
	listedEvery bool
	groups      []palette.Group
	gameplay    []palette.Group
	sets        []*levels.Tileset
}

type paletteTab int

const (
	sceneryTab paletteTab = iota
	gameplayTab
	stampsTab
)

// Search gives the keyboard to the search field.
func (p *Palette) Search() { p.wantsFocus = true }

// ShowOwnArt turns to the level's own art.
func (p *Palette) ShowOwnArt() { p.tab, p.query, p.group = sceneryTab, "", "" }

// ShowStamps turns to the stamps, as the library has them now.
func (p *Palette) ShowStamps() {
	p.tab, p.query = stampsTab, ""
	p.Stamps.Reload()
}

func (p *Palette) refresh(level *levels.Level) {
	if p.gameplay != nil && p.listedEvery == p.everyPiece && slices.Equal(p.listed, level.Tilesets()) {
		return
	}
	p.listed, p.listedEvery, p.sets, p.groups = level.Tilesets(), p.everyPiece, palette.Sets(level), nil
	p.gameplay = palette.Gameplay(p.sets...)
	for _, set := range p.sets {
		for _, group := range palette.Of(set, p.everyPiece) {
			// Own pictures are a tileset each, and share their headings.
			if i := slices.IndexFunc(p.groups, func(g palette.Group) bool { return g.Name == group.Name }); i >= 0 && !set.Shipped() {
				p.groups[i].Entries = append(p.groups[i].Entries, group.Entries...)
			} else {
				p.groups = append(p.groups, group)
			}
		}
		if p.theme == "" && set.Shipped() {
			p.theme = set.Name
		}
	}
}

// Show describes the panel.
func (p *Palette) Show(k *kit.Kit, box ui.Rect, b *tools.Bench) {
	p.refresh(b.Level())
	if b.ChoosingArt() && !p.choosingArt {
		p.ShowOwnArt()
	}
	p.choosingArt = b.ChoosingArt()
	row := kit.Row(&box)
	p.everyPiece = p.everyPiece != k.IconButton(row.CutRight(row.H), kit.IconPieces, "Every piece\nLists each variant, each piece of a wall and each shadow by itself.", p.everyPiece)
	row.CutRight(3)
	if p.query != "" && k.IconButton(row.CutRight(row.H), kit.IconClose, "End the search", false) {
		p.query = ""
	}
	state := k.TextField(row, "", &p.query, ui.Field{Hint: "Search  ( / )", Limit: 40})
	if p.wantsFocus {
		k.Focus()
		p.wantsFocus = false
	}
	var groups []palette.Group
	var stamps []stampGroup
	searching := strings.TrimSpace(p.query) != ""
	if !searching && kit.Segments(k, kit.Row(&box), &p.tab, "Scenery", "Gameplay", "Stamps") && p.tab == stampsTab {
		p.ShowStamps() // another editor may have added some
	}
	switch {
	case searching:
		groups, stamps = palette.Search(slices.Concat(p.gameplay, p.groups), p.query), p.Stamps.search(p.query, p.theme)
		if entry, found := palette.Best(groups, p.query); found && state.Entered {
			b.Hold(entry.Brush)
		} else if len(stamps) > 0 && state.Entered {
			stamps[0].take(stamps[0].stamps[0], b)
		}
	case p.tab == gameplayTab:
		groups = p.gameplay
	case p.tab == stampsTab:
		p.chooseTheme(k, kit.Row(&box))
		stamps = p.Stamps.ofTheme(p.theme)
	default:
		groups = p.scenery(k, kit.Row(&box))
	}
	if searching && len(groups)+len(stamps) == 0 {
		k.Text("Nothing is called that", kit.Row(&box), ui.Caption.Aligned(ui.Centre))
	}
	// Another list is another widget, so that it starts at its top.
	k.Scroll(box, fmt.Sprint("palette", p.tab, p.query, p.theme, p.group, len(p.sets)), func(content *ui.Rect) {
		for _, group := range groups {
			if entry, clicked := p.showGroup(k, content, box, group, b); clicked {
				p.choose(entry, groups, b)
			}
		}
		if !searching && p.tab == stampsTab {
			p.Stamps.showNotes(k, content)
		}
		for _, group := range stamps {
			p.Stamps.showGroup(k, content, box, group, b)
		}
	})
}

// choose puts an entry on the brush. Ctrl adds it to the mix or takes it out, and Shift adds all from the last one chosen.
func (p *Palette) choose(entry palette.Entry, listed []palette.Group, b *tools.Bench) {
	var entries []palette.Entry
	for _, group := range listed {
		entries = append(entries, group.Entries...)
	}
	index := func(brush edit.Brush) int {
		return slices.IndexFunc(entries, func(e palette.Entry) bool { return e.Holds(brush) })
	}
	switch from, to := index(p.anchor), index(entry.Brush); {
	case entry.Brush.Medium == edit.Paths:
		b.Hold(entry.Brush)
	case kit.Shift() && from >= 0:
		b.Include(entries[min(from, to) : max(from, to)+1]...)
	case kit.Shift() || kit.Ctrl():
		b.Toggle(entry)
	default:
		b.Hold(entry.Brush)
	}
	p.anchor = entry.Brush
}

// scenery shows the choice of a theme and a group, and returns what that leaves.
func (p *Palette) scenery(k *kit.Kit, row ui.Rect) []palette.Group {
	groups := slices.DeleteFunc(slices.Clone(p.groups), func(g palette.Group) bool { return g.Set.Shipped() && g.Set.Name != p.theme })
	if !slices.ContainsFunc(groups, func(g palette.Group) bool { return g.Name == p.group }) {
		p.group = ""
	}
	p.chooseTheme(k, row.Column(0, 2, 3))
	var choices []kit.Command
	if r := row.Column(1, 2, 3); k.Dropdown(r, cmp.Or(p.group, "All groups")) {
		for _, group := range slices.Insert(slices.Clone(groups), 0, palette.Group{}) {
			choices = append(choices, kit.Command{Name: cmp.Or(group.Name, "All groups"), On: group.Name == p.group, Run: func() { p.group = group.Name }})
		}
		k.OpenMenu(r, choices...)
	}
	return slices.DeleteFunc(groups, func(g palette.Group) bool { return p.group != "" && g.Name != p.group })
}

func (p *Palette) chooseTheme(k *kit.Kit, r ui.Rect) {
	if k.Dropdown(r, words.Capital(p.theme)) {
		var choices []kit.Command
		for _, name := range levels.Themes() {
			choices = append(choices, kit.Command{Name: words.Capital(name), On: name == p.theme, Run: func() { p.theme = name }})
		}
		k.OpenMenu(r, choices...)
	}
	k.Tooltip("Any theme's tiles can be used in any level.")
}

func (p *Palette) showGroup(k *kit.Kit, content *ui.Rect, sight ui.Rect, group palette.Group, b *tools.Bench) (chosen palette.Entry, clicked bool) {
	const columns, height, gap = 3, 70, 3
	title := group.Name
	if p.query != "" && group.Set != nil && group.Set.Shipped() {
		title += " · " + group.Set.Name
	}
	k.Section(content, title)
	for entries := range slices.Chunk(group.Entries, columns) {
		row := content.CutTop(height)
		if content.CutTop(gap); row.Intersect(sight).H == 0 {
			continue
		}
		for i, entry := range entries {
			r := row.Column(i, columns, gap)
			c := k.Choice(r, entry.Name, b.Tool.Paints() && slices.ContainsFunc(b.Brush.Parts(), entry.Holds) || b.Tool == tools.Pen && entry.Brush.Style != nil && entry.Brush.Style == b.Style())
			k.Tooltip(describe(entry))
			r = r.Inset(3)
			name := entry.Name
			if k.Measure(name, nameStyle) > r.W {
				name = distinctPart(name, group)
			}
			k.Text(name, r.CutBottom(15), nameStyle.Aligned(ui.Centre).In(ui.Mix(ui.Muted, ui.Paper, 0.5+c.Glow)))
			if k.Thumbnail(r.Centred(56, 46), entry.Brush); c.Activated {
				chosen, clicked = entry, true
			}
		}
	}
	return chosen, clicked
}

var nameStyle = kit.Small.Sized(11)

// distinctPart returns a name without its first word if others in its group start alike, as the colours of a container do.
func distinctPart(name string, group palette.Group) string {
	first, rest, _ := strings.Cut(name, " ")
	if _, stopped, is := strings.Cut(name, "Unseen wall for "); is {
		return "For " + stopped
	}
	if rest != "" && slices.ContainsFunc(group.Entries, func(e palette.Entry) bool { return e.Name != name && strings.HasPrefix(e.Name, first+" ") }) {
		return "…" + rest
	}
	return name
}

// describe returns an entry's tooltip.
func describe(entry palette.Entry) string {
	brush, lines := entry.Brush, []string{entry.Name}
	switch brush.Medium {
	case edit.Markers:
		if brush.Marker.Kind == levels.Hazard {
			lines = append(lines, hazardUses[brush.Marker.Hazard])
		}
		if use := markerUses[brush.Marker.Kind]; use != "" {
			lines = append(lines, use)
		} else if edit.HasRoute(brush.Marker) {
			lines = append(lines, "Drag from its start to its end.")
		}
	case edit.Paths:
		lines = append(lines, "A path: click its points, and change it at any time.")
	case edit.Surfaces:
		lines = append(lines, "Changes what the ground does to cars, and not the picture.")
	case edit.Tiles:
		if brush.Joins() {
			lines = append(lines, "Joins up by itself.")
		}
		if palette.IsPit(brush.Tile) {
			lines = append(lines, "A pit: cars fall in, unless they jump it.")
		} else if brush.Tile.Surface != nil {
			lines = append(lines, fmt.Sprintf("Drives as %v.", brush.Tile.Surface))
		}
		var stops []string
		for channel, obstacle := range brush.Tile.Collision {
			if !obstacle.Empty() {
				stops = append(stops, strings.ToLower(kit.ChannelNames[channel]))
			}
		}
		if len(stops) > 0 {
			lines = append(lines, "Stops "+strings.Join(stops, ", ")+".")
		}
	}
	return strings.Join(lines, "\n")
}

var markerUses = [levels.MarkerKindCount]string{
	levels.Spawn:      "Where cars start. Drag as you place it to turn it.",
	levels.Pickup:     "Cars drive over it to take it, and it comes back.",
	levels.Barrel:     "Blows up when it is shot or rammed.",
	levels.Crate:      "Breaks when it is shot or rammed.",
	levels.Fence:      "Cars can crash through it.",
	levels.Flag:       "Capture the flag needs one for each team.",
	levels.Checkpoint: "A race passes them in the order that you place them. The first is the finish line.",
	levels.Goal:       "A match of ball needs one for each team to defend. Drag towards the field as you place it.",
	levels.KickOff:    "Where the ball starts. Without one, that is halfway between the goals.",
	levels.Ramp:       "Throws cars over pits and low barriers. Drag as you place it to aim it.",
	levels.Plate:      "Starts hazards when a car drives over it. Drag on to one as you place it.",
	levels.Target:     "Starts hazards when it is shot. Drag on to one as you place it.",
}

var hazardUses = [levels.HazardKindCount]string{
	levels.Train:        "Runs along its path, and throws cars aside.",
	levels.Crusher:      "Comes down on whatever is under it.",
	levels.Conveyor:     "Carries cars along, and never stops.",
	levels.SwingingLoad: "Swings there and back, and knocks cars away.",
	levels.FlameJet:     "Burns the cars in its line.",
	levels.SlidingGate:  "Closes a way for a while.",
	levels.Bollards:     "Close a way for a while, but can be jumped.",
}
