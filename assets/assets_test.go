package assets_test

import (
	"image"
	"io/fs"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/assets"
)

var cars = []string{"buggy", "muscle", "van", "truck", "wrecker", "interceptor"}

func load(t testing.TB) (*assets.Atlas, []*image.Paletted) {
	t.Helper()
	atlas, err := assets.Sprites()
	require.NoError(t, err)
	var pages []*image.Paletted
	for _, name := range atlas.Pages {
		page, err := assets.DecodePage(name)
		require.NoError(t, err)
		pages = append(pages, page.(*image.Paletted))
	}
	return atlas, pages
}

func TestEverySpriteHasItsFrames(t *testing.T) {
	want := map[string]int{
		"car/wreck": 16, "car/wreck/shadow": 16, "turret": 64,
		"shot/rocket": 32, "shot/missile": 32, "shot/mine": 2, "shot/shell": 1, "shot/ball": 1,
		"prop/ball": 1, "pickup/pad": 1, "icon/gun": 1, "icon/ram": 1, "icon/barrel": 1, "icon/skull": 1, "icon/flag": 1,
		"flag/cloth": 10, "flag/base": 1, "ui/logo": 1, "ui/icon": 1,
		"fx/explosion": 24, "fx/explosion2": 24, "fx/smoke": 4, "fx/fire": 12, "fx/muzzle": 4,
		"fx/debris": 12, "fx/scorch": 3, "fx/shield": 8, "fx/splash": 10,
		"hazard/crusher": 1, "hazard/anvil": 1, "hazard/load": 1, "hazard/signal": 1, "hazard/post": 1, "hazard/nozzle": 16, "hazard/bollard": 6,
		"trigger/plate": 2, "trigger/target": 2, "icon/train": 1, "icon/crusher": 1, "icon/load": 1, "icon/jet": 1, "icon/pit": 1,
	}
	for _, panel := range []string{
		"steel", "stripes", "bars", "belt", "track", "ramp", "ramp-side", "ram", "ram-foot", "chain",
		"bogies", "hood", "hood-top", "nose", "cab", "wagon", "wagon-top", "ore",
	} {
		want["panel/"+panel] = 1
	}
	for name, frames := range map[string]int{"prop/barrel": 1, "prop/crate": 1, "prop/fence": 8, "flag/pole": 1, "checkpoint/post": 1} {
		want[name], want[name+"/shadow"] = frames, frames
	}
	for _, icon := range []string{"hop", "afterburner", "bulwark", "charge", "harpoon", "pulse", "slam"} {
		want["icon/"+icon] = 1
	}
	for _, car := range cars {
		for _, layer := range []string{"shadow", "body", "paint", "livery"} {
			want["car/"+car+"/"+layer] = 64
		}
	}
	for _, item := range []string{"rockets", "missile", "mines", "ricochet", "railgun", "mortar", "flamethrower", "repair", "shield", "boost", "mystery"} {
		want["pickup/"+item], want["icon/"+item] = 16, 1
	}

	atlas, err := assets.Sprites()
	require.NoError(t, err)
	got := map[string]int{}
	for name, sprite := range atlas.Sprites {
		got[name] = len(sprite.Frames)
	}
	assert.Equal(t, want, got)
	for _, car := range cars {
		assert.InDelta(t, 0.7, atlas.Sprites["car/"+car+"/body"].Mount.Height, 0.2, car)
	}
	assert.Equal(t, image.Pt(128, 128), atlas.Sprites["ui/icon"].Frames[0].Rect.Size())
}

func TestFramesShowSomethingAndTouchNothing(t *testing.T) {
	atlas, pages := load(t)
	for _, name := range slices.Sorted(maps.Keys(atlas.Sprites)) {
		sprite := atlas.Sprites[name]
		require.Positive(t, sprite.Scale, name)
		page := pages[sprite.Page]
		for i, frame := range sprite.Frames {
			require.True(t, frame.Rect.Inset(-1).In(page.Rect), "%s %d is off its page", name, i)
			shown := visible(page, frame.Rect)
			assert.Greater(t, shown, 20, "%s %d is blank", name, i)
			assert.Equal(t, shown, visible(page, frame.Rect.Inset(-1)), "%s %d has no clear border", name, i)
		}
	}
}

func visible(page *image.Paletted, rect image.Rectangle) (pixels int) {
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		for x := rect.Min.X; x < rect.Max.X; x++ {
			if page.RGBA64At(x, y).A != 0 {
				pixels++
			}
		}
	}
	return pixels
}

// The truck's plough reaches further than its tail, which shows which way a frame faces.
func TestHeadingsTurnFromXTowardsY(t *testing.T) {
	atlas, err := assets.Sprites()
	require.NoError(t, err)
	lean := func(heading int) int {
		frame := atlas.Sprites["car/truck/body"].Frames[heading]
		return frame.Rect.Dx() - 2*frame.Anchor.X
	}
	assert.Less(t, lean(24), -4, "135° is left on screen")
	assert.Greater(t, lean(56), 4, "315° is right on screen")
}

// A browser downloads these bytes before it can join, and every launch decodes these pixels.
// docs/art.md says what each limit leaves of those two goals.
func TestSpritesKeepToTheirBudget(t *testing.T) {
	_, pages := load(t)
	pixels, bytes := 0, 0
	for _, page := range pages {
		pixels += len(page.Pix)
		assert.LessOrEqual(t, page.Rect.Dy(), 4096)
	}
	folder := os.DirFS("sprites")
	names, err := fs.Glob(folder, "*")
	require.NoError(t, err)
	for _, name := range names {
		info, err := fs.Stat(folder, name)
		require.NoError(t, err)
		bytes += int(info.Size())
	}
	assert.LessOrEqual(t, pixels, 14_000_000)
	assert.LessOrEqual(t, bytes, 2_400_000)
}

func TestAMissingPageIsNamed(t *testing.T) {
	_, err := assets.DecodePage("boats.png")
	assert.ErrorContains(t, err, "boats.png")
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		load(b)
	}
}
