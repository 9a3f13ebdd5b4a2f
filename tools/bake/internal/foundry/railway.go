package foundry

import (
	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addRailway(set *theme.Set) {
	wagon := func(name string, m model.Model, length int) theme.Prop {
		return solid(theme.Prop{Name: name, Colour: mapFurnace, Model: model.Group(underframe(float64(length)), m), Turns: bothWays}, length, 1)
	}
	torpedo := wagon("torpedo-wagon", torpedoLadle(), 4)
	torpedo.Light = fireLight(v(0, 0, 1.3), 3.5)
	addProps(set, torpedo, wagon("ore-wagon", hopper(), 3), wagon("shunter", shunter(), 3),
		wagon("coil-wagon", along(3, 0.9, func(int) model.Model { return coil(0.4).Move(0, 0, 0.36) }), 3),
		theme.Tunnel(brick, concrete, model.Group(block(slate, 2.1, 3.1, theme.TunnelHeight, theme.TunnelHeight+0.06), bulb(warning, 0.07, 1.8).Move(1.12, 0, 2)), mapBuilding))
}

func underframe(length float64) model.Model {
	bogie := along(2, 0.42, func(int) model.Model { return model.Cylinder(iron, 0.15, -0.48, 0.48).AlongY().Move(0, 0, 0.15) })
	return model.Group(bogie.Move(length/2-0.6, 0, 0).MirrorX(), block(rubber, length-0.1, 0.84, 0.24, 0.36), block(hazard, 0.08, 0.9, 0.18, 0.38).Move(length/2-0.06, 0, 0).MirrorX())
}

// torpedoLadle carries molten iron from the furnace.
func torpedoLadle() model.Model {
	body := model.Lathe(plated(rusty(0x786068, 0.35), 0.4), 0, -1.6, 0.22, -1.6, 0.48, -0.6, 0.48, 0.6, 0.22, 1.6, 0, 1.6).AlongX().Move(0, 0, 0.82)
	return model.Group(body, block(enamel(yellow), 0.34, 0.7, 0.36, 1.1).Move(1.68, 0, 0).MirrorX(), model.Cone(iron, 0.34, 0.27, 1.2, 1.42), model.Cylinder(hot(0.95), 0.21, 1.4, 1.44), fire(v(0.2, 0.3, 1.7), 2, 1.6))
}

func hopper() model.Model {
	tub := model.SymmetricHull(rust.Ribbed(v(1, 0, 0), 0.45, 0.02), 0.01, v(-1.1, 0.3, 0.36), v(1.1, 0.3, 0.36), v(-1.42, 0.46, 1.05), v(1.42, 0.46, 1.05))
	return model.Group(tub, along(3, 0.85, func(i int) model.Model { return model.Blob(ore, 0.42, 0.5, i).Stretch(1.3, 0.95, 0.6).Move(0, 0, 1.02) }))
}

func shunter() model.Model {
	body := rusty(orange, 0.12)
	cab := model.Group(block(body, 0.9, 0.86, 0.36, 1.35), block(model.Lamp(hex(0xffc468), 1.1), 0.6, 0.88, 0.95, 1.22), block(model.Lamp(hex(0xffc468), 1.1), 0.92, 0.6, 1, 1.22), block(slate, 1, 0.94, 1.35, 1.41))
	return model.Group(cab.Move(-0.85, 0, 0), block(body.Ribbed(v(1, 0, 0), 0.3, 0.008), 1.7, 0.62, 0.36, 0.95).Move(0.45, 0, 0), model.Cylinder(iron, 0.07, 0.95, 1.25).Move(0.8, 0, 0),
		bulb(0xfff0c0, 0.06, 1.2).Move(1.36, 0, 0.8), railing(enamel(white), v(-0.35, 0.41, 0.36), v(1.35, 0.41, 0.36)).MirrorY())
}
