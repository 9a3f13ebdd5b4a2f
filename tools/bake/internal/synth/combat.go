package synth

func weapons() []recipe {
	return []recipe{
		once("gun", 0.2, bright, -19, mix(
			noise(20).above(1800).below(7000).strike(0.005).gain(0.6),
			noise(21).lowpass(fall(3800, 600, 0.02), 1.2).strike(0.028),
			thump(330, 85, 0.03).gain(1.3), metal(1900, 0.01).gain(0.2).after(0.04),
		).drive(1.4).room(0.18)),
		once("overheat", 0.65, bright, -21, mix(
			metal(520, 0.04), metal(390, 0.05).after(0.07),
			noise(22).bandpass(glide(6000, 3200, 0.6), 1.6).swell(0.04, 0.25).gain(0.35),
			pulse(glide(740, 240, 0.3), 0.5).below(1800).swell(0.005, 0.14).gain(0.3),
		)),
		once("rocket", 0.65, medium, -15, mix(
			thump(240, 60, 0.06).gain(1.3), noise(23).below(4000).strike(0.012).gain(0.7),
			noise(24).bandpass(fall(2800, 600, 0.2), 1.4).swell(0.02, 0.22).gain(0.9),
			noise(25).below(350).swell(0.01, 0.2).wobble(38, 0.5).gain(1.3),
		).drive(1.2)),
		once("missile", 0.8, dark, -16, mix(
			thump(200, 70, 0.045), metal(640, 0.025).gain(0.6),
			noise(26).bandpass(glide(450, 2800, 0.55), 2.2).swell(0.09, 0.3).gain(2),
			saw(glide(260, 1050, 0.6).wobble(23, 0.02)).below(2600).swell(0.1, 0.28).gain(0.4),
			noise(27).below(260).swell(0.03, 0.25),
		).drive(1.1)),
		once("mine-drop", 0.28, dark, -19, mix(thump(200, 90, 0.035), metal(370, 0.045), metal(410, 0.03).gain(0.4).after(0.11))),
		once("mine-arm", 0.2, medium, -24, mix(beep(88, 0.035), beep(95, 0.07).after(0.075))),
		once("ricochet-fire", 0.38, medium, -15, mix(
			thump(300, 70, 0.055).gain(1.3), noise(28).lowpass(fall(4500, 500, 0.03), 1).strike(0.03).gain(0.7),
			pulse(fall(1300, 170, 0.05).wobble(42, 0.12), 0.35).below(3000).strike(0.08).gain(0.7),
		).drive(1.4).room(0.2)),
		once("ricochet-bounce", 0.35, medium, -19, mix(
			metal(1150, 0.025), noise(29).around(3000, 1).strike(0.005).gain(0.6),
			sine(fall(3300, 1050, 0.13).wobble(75, 0.035)).swell(0.005, 0.11).gain(0.7),
		)),
		once("rail-charge", 0.68, medium, -19, mix(
			saw(glide(110, 880, 0.6)).lowpass(glide(400, 4200, 0.6), 4).smear().gain(0.5), sine(glide(440, 3520, 0.6)).gain(0.3),
		).times(mix(steady(1), sine(glide(12, 60, 0.6)).gain(0.5))).times(glide(0.2, 1, 0.5)).hold(0.6)),
		once("rail-fire", 0.7, bright, -12.5, mix(
			noise(30).above(1500).below(9000).strike(0.014).gain(0.7), thump(220, 48, 0.13).gain(1.4),
			saw(fall(5200, 130, 0.035)).lowpass(fall(8000, 700, 0.15), 2).strike(0.12),
			metal(1480, 0.3).wobble(31, 0.5).gain(0.4), crackle(31, fall(900, 0, 0.2)).around(4200, 1).strike(0.25).gain(0.4),
		).drive(1.5).room(0.28)),
		once("mortar-launch", 0.45, dark, -15, mix(
			thump(210, 62, 0.08).gain(1.5), noise(32).bandpass(fall(190, 330, 0.06), 9).strike(0.09).gain(5),
			noise(33).lowpass(fall(2600, 400, 0.03), 0.8).strike(0.04).gain(0.8),
		).drive(1.3).room(0.22)),
		once("mortar-whistle", 0.9, medium, -23, mix(
			sine(glide(2300, 950, 0.9).wobble(11, 0.006)), noise(34).bandpass(glide(2300, 950, 0.9), 14).gain(1.2),
		).times(glide(0.2, 1, 0.6)).hold(0.9)),
		loop("flamethrower", 0.7, dark, -19, mix(
			noise(35).below(520).times(mix(steady(1), noise(36).below(22).gain(2.5))).gain(1.4).drive(1.3),
			noise(37).around(2400, 0.8).gain(0.16), crackle(38, steady(45)).around(1900, 1.5).gain(1.1),
		)),
		loop("lock-warning", 0.32, medium, -21, lockWarning()),
	}
}

func lockWarning() signal {
	beeps := newTape(0.32)
	beeps.record(0.01, 0.15, beep(86, 0.08))
	beeps.record(0.17, 0.15, beep(92, 0.08))
	return beeps.play()
}

func impacts() []recipe {
	return []recipe{
		once("explosion-small", 0.85, medium, -13, explosion(40, 1)),
		once("explosion-big", 1.8, dark, -10.5, mix(
			explosion(50, 2.1), explosion(60, 1.3).gain(0.5).after(0.11),
			debris(51, 9, 1.1, 380, metal).gain(0.16).after(0.3),
		)),
		once("hit-metal", 0.17, bright, -21, mix(
			metal(1240, 0.035), noise(41).around(3600, 1).strike(0.004).gain(0.6), thump(420, 190, 0.016).gain(0.7),
		).drive(1.3)),
		once("hit-wall", 0.15, medium, -25, mix(
			noise(42).bandpass(fall(2600, 900, 0.012), 1).strike(0.013), thump(280, 130, 0.014).gain(0.8),
			crackle(43, fall(500, 0, 0.05)).around(3200, 1.2).strike(0.06).gain(0.35),
		)),
		once("hit-shield", 0.25, medium, -22, mix(
			sine(fall(1900, 720, 0.03).wobble(190, 0.3)).strike(0.06), sine(steady(2160)).wobble(45, 0.8).strike(0.07).gain(0.25),
		)),
		once("ram", 0.55, medium, -14, mix(
			thump(170, 55, 0.07).gain(1.7), metal(233, 0.11), metal(347, 0.08).gain(0.8).after(0.018), crunch(44, 0.07),
			debris(45, 6, 0.3, 1500, metal).gain(0.2).after(0.07),
		).drive(1.5).room(0.15)),
		once("crash", 0.45, medium, -15, mix(
			thump(140, 48, 0.075).gain(1.9), noise(46).lowpass(fall(2400, 260, 0.04), 0.9).strike(0.07),
			metal(176, 0.06).gain(0.7), crunch(47, 0.06).gain(0.7),
		).drive(1.5).room(0.15)),
		once("crate-break", 0.45, medium, -17, mix(
			thump(210, 95, 0.03), plank(310, 0.05), crunch(48, 0.035), debris(49, 8, 0.3, 380, plank).gain(0.6).after(0.03),
		).drive(1.2)),
	}
}

// explosion is a crack, a blow, a roar that darkens, and embers. Size stretches it.
func explosion(seed uint64, size float64) signal {
	return mix(
		noise(seed).below(6000).strike(0.012).gain(0.7),
		thump(170, 62-10*size, 0.11*size).gain(1.7),
		noise(seed+1).lowpass(fall(3400, 330, 0.075*size), 0.9).swell(0.003, 0.15*size).
			times(mix(steady(1), noise(seed+2).below(35).gain(1.8))).gain(1.3),
		noise(seed+3).below(140).swell(0.03, 0.24*size).gain(1.8),
		crackle(seed+4, fall(260, 15, 0.15*size)).around(1700, 0.9).swell(0.04, 0.25*size).gain(0.5),
	).drive(1.3).room(0.25)
}

// crunch is something crumpling.
func crunch(seed uint64, decay float64) signal {
	return crackle(seed, fall(2600, 100, decay)).around(1800, 0.6).strike(decay * 1.4)
}

// plank is a knock on wood.
func plank(hertz, decay float64) signal {
	return mix(sine(steady(hertz)), sine(steady(2.76*hertz)).gain(0.6), noise(uint64(hertz)).around(4*hertz, 2).gain(0.5)).strike(decay / 4)
}

// debris is pieces that land over the given seconds, each softer than the last.
func debris(seed uint64, count int, seconds, hertz float64, piece func(hertz, decay float64) signal) signal {
	random := newRandom(seed)
	var pieces []signal
	for i := range count {
		late := (float64(i) + random.Float64()) / float64(count)
		pieces = append(pieces, piece(hertz*(1+1.2*random.Float64()), 0.04).gain(1-0.8*late).after(late*seconds))
	}
	return mix(pieces...)
}
