package synth

// stunts are the sounds of a car that leaves the ground, and of where it comes down.
func stunts() []recipe {
	return []recipe{
		once("jump", 0.4, dark, -20, mix(
			thump(190, 80, 0.03), metal(290, 0.03).gain(0.5),
			noise(70).bandpass(glide(500, 2200, 0.35), 1.6).swell(0.05, 0.14).gain(1.4),
		)),
		once("land", 0.35, dark, -15.5, mix(
			thump(150, 46, 0.07).gain(2), noise(71).lowpass(fall(1500, 220, 0.03), 0.8).strike(0.06),
			metal(210, 0.04).gain(0.5).after(0.012), squeal(72, 950).swell(0.01, 0.04).gain(0.35),
			thump(120, 60, 0.03).gain(0.5).after(0.14),
		).drive(1.4)),
		once("slam", 0.8, dark, -11, mix(
			noise(73).below(4500).strike(0.01), thump(190, 40, 0.16).gain(2.2),
			metal(131, 0.2).gain(1.1), metal(197, 0.14).gain(0.8).after(0.02), crunch(74, 0.11).gain(1.2),
			debris(75, 8, 0.45, 520, metal).gain(0.25).after(0.1),
		).drive(1.7).room(0.25)),
		once("kick", 0.35, dark, -13, mix(noise(89).below(2600).strike(0.006), thump(240, 78, 0.07).gain(2), sine(steady(310)).strike(0.06).gain(0.35)).drive(1.3).room(0.15)),
		once("bounce", 0.25, dark, -19, mix(thump(170, 92, 0.05), sine(steady(310)).strike(0.045).gain(0.25))),
		once("teeter", 0.45, dark, -20, mix(
			pulse(glide(62, 27, 0.45).wobble(7, 0.2), 0.1).bandpass(glide(820, 480, 0.45), 7).gain(4),
			debris(76, 5, 0.3, 420, plank).gain(0.3),
		).swell(0.02, 0.4)),
		once("plunge", 0.9, dark, -14, mix(
			thump(150, 48, 0.12).gain(1.6), noise(77).bandpass(fall(500, 2400, 0.12), 0.8).swell(0.015, 0.22).gain(0.9),
			sine(glide(110, 330, 0.12)).swell(0.02, 0.06).gain(0.8).after(0.2), bubbles().after(0.3),
		).drive(1.2)),
		once("plummet", 1, dark, -17, mix(
			sine(glide(1100, 330, 0.5).wobble(9, 0.01)).swell(0.03, 0.22).gain(0.5),
			debris(78, 7, 0.4, 300, plank).gain(0.5),
			mix(thump(110, 42, 0.12).gain(1.3), metal(140, 0.1).gain(0.5), noise(79).below(300).strike(0.14)).after(0.42),
		).room(0.45)),
	}
}

// moves are the sounds of the cars' own moves. Each starts differently, so that it can be told without looking.
func moves() []recipe {
	return []recipe{
		once("hop", 0.35, dark, -17, mix(
			thump(260, 90, 0.03).gain(1.2), noise(80).around(2600, 0.8).strike(0.04).gain(0.5),
			saw(glide(150, 520, 0.18).wobble(28, 0.1)).below(1500).swell(0.005, 0.11).gain(0.9),
		).drive(1.2)),
		once("afterburner", 0.9, dark, -13.5, mix(
			thump(200, 50, 0.09).gain(1.6), noise(81).below(480).swell(0.02, 0.5).wobble(34, 0.35).gain(2),
			noise(82).bandpass(glide(700, 3000, 0.6), 1.5).swell(0.05, 0.4).gain(0.9),
			crackle(83, steady(90)).around(1700, 1.2).swell(0.05, 0.4).gain(0.7),
		).drive(1.5)),
		once("bulwark", 0.7, dark, -16, mix(
			metal(310, 0.06), metal(415, 0.06).after(0.05), metal(620, 0.16).after(0.1), thump(170, 70, 0.05).after(0.1),
			mix(saw(steady(110)), saw(steady(165.5))).lowpass(glide(300, 1400, 0.2), 3).swell(0.08, 0.35).gain(0.4),
		).drive(1.2)),
		once("reflect", 0.22, medium, -20, mix(metal(1320, 0.05), sine(glide(900, 2600, 0.08)).strike(0.05).gain(0.6))),
		once("charge", 1, dark, -14.5, mix(
			thump(140, 50, 0.08).gain(1.2), horn(steady(0.42)).hold(0.62), noise(84).below(220).swell(0.1, 0.6).wobble(22, 0.5).gain(1.3),
		).drive(1.2).room(0.2)),
		once("harpoon", 0.35, dark, -17, mix(
			thump(320, 100, 0.025).gain(1.3), noise(85).below(3500).strike(0.012).gain(0.7),
			pulse(glide(95, 45, 0.3), 0.12).around(1900, 4).swell(0.01, 0.16).gain(3),
		).drive(1.2)),
		once("hooked", 0.6, dark, -15, mix(
			metal(480, 0.09).gain(1.2), thump(220, 80, 0.04), saw(fall(70, 124, 0.05).wobble(17, 0.04)).below(1300).strike(0.16).gain(0.7),
			pulse(steady(21), 0.1).around(1250, 6).swell(0.1, 0.4).gain(2.5),
		).drive(1.3).after(0.06)),
		once("pulse-charge", 0.45, dark, -18, mix(
			sine(glide(500, 1900, 0.4).wobble(16, 0.12)), saw(glide(70, 280, 0.4)).below(1200).gain(0.5),
		).times(glide(0.35, 1, 0.35)).hold(0.4)),
		once("pulse", 0.7, dark, -12.5, mix(
			thump(260, 42, 0.15).gain(1.8), saw(fall(2600, 60, 0.06)).lowpass(fall(4000, 400, 0.15), 3).strike(0.16),
			crackle(86, fall(1400, 0, 0.2)).around(2800, 1).strike(0.25).wobble(50, 0.8).gain(0.7),
		).drive(1.5).room(0.25)),
		once("stall", 0.6, dark, -19, mix(
			saw(glide(330, 45, 0.55)).below(900).times(mix(pulse(glide(24, 7, 0.5), 0.5), steady(1.2)).below(200)),
			crackle(87, steady(70)).around(2500, 1.5).gain(0.8),
		).swell(0.01, 0.4)),
		once("move-ready", 0.22, dark, -24, mix(metal(700, 0.012).gain(0.6), beep(79, 0.04).after(0.02), beep(86, 0.08).after(0.08))),
	}
}
