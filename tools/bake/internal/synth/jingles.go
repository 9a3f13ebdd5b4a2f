package synth

// Notes are MIDI numbers. The jingles keep to E minor and G major, which is the key of the music.

// beep is a plain electronic tone.
func beep(number, seconds float64) signal {
	return pulse(steady(note(number)), 0.5).below(2.2 * note(number)).hold(seconds)
}

// bell is a tone whose overtones die at once and leave it ringing.
func bell(number, seconds float64) signal {
	hertz := note(number)
	return mix(sine(mix(steady(hertz), sine(steady(2*hertz)).gain(2.2*hertz).strike(seconds/3))), sine(steady(hertz/2)).gain(0.3)).strike(seconds)
}

// brass is three detuned saws behind a filter that opens with the attack.
func brass(number, seconds float64) signal {
	hertz := note(number)
	return mix(saw(steady(hertz)), saw(steady(hertz*1.006)).gain(0.6), saw(steady(hertz*0.995)).gain(0.6)).
		lowpass(fall(3800, 1700, 0.12).times(fall(0.3, 1, 0.012)), 1.2).times(fall(0.6, 0.35, 0.1)).smear().hold(seconds)
}

type instrument func(number, seconds float64) signal

// run plays notes one after another, and lets the last sound for longer.
func (play instrument) run(gap, last float64, numbers ...float64) signal {
	var notes []signal
	for i, number := range numbers {
		seconds := 0.8 * gap
		if i == len(numbers)-1 {
			seconds = last
		}
		notes = append(notes, play(number, seconds).after(float64(i)*gap))
	}
	return mix(notes...)
}

// chord plays notes together.
func (play instrument) chord(seconds float64, numbers ...float64) signal {
	var notes []signal
	for _, number := range numbers {
		notes = append(notes, play(number, seconds).gain(0.6))
	}
	return mix(notes...)
}

func jingles() []recipe {
	beeps, bells, band := instrument(beep), instrument(bell), instrument(brass)
	return []recipe{
		once("hit-tick", 0.07, bright, -22, mix(sine(steady(note(98))).strike(0.014), noise(70).around(4800, 2).strike(0.002).gain(0.4))),
		once("kill", 0.55, medium, -15, mix(thump(200, 70, 0.05), bells.run(0.07, 0.16, 83, 88), metal(note(88), 0.12).gain(0.3).after(0.07)).room(0.15)),

		once("pickup-special", 0.42, medium, -18, mix(
			metal(700, 0.018), thump(260, 120, 0.02), metal(980, 0.022).after(0.07), bells.run(0.05, 0.09, 76, 83).gain(0.7).after(0.1),
		)),
		once("pickup-repair", 0.48, medium, -19, mix(
			debris(71, 4, 0.12, 1300, plank).gain(0.5), bells.run(0.055, 0.11, 74, 79, 83, 86),
		)),
		once("pickup-shield", 0.55, dark, -19, mix(
			band.chord(0.5, 52, 59, 64, 71).lowpass(glide(300, 4000, 0.22), 4).wobble(18, 0.3).swell(0.02, 0.25), bell(88, 0.12).gain(0.3).after(0.16),
		)),
		once("pickup-boost", 0.38, medium, -19, mix(
			saw(glide(165, 1320, 0.2)).below(2800).smear().swell(0.02, 0.13), noise(72).bandpass(glide(600, 3800, 0.22), 2).swell(0.05, 0.12).gain(0.7),
		)),
		once("respawn", 0.7, dark, -19, mix(
			noise(73).bandpass(glide(300, 3000, 0.25), 3).times(glide(0.1, 1, 0.25)).hold(0.25), sine(glide(165, 660, 0.25)).hold(0.25).gain(0.3),
			mix(thump(170, 70, 0.06), bells.chord(0.14, 76, 83)).after(0.25),
		)),

		once("countdown", 0.28, medium, -17, mix(beep(71, 0.17), beep(59, 0.17).gain(0.4))),
		once("go", 0.7, medium, -14, mix(beep(83, 0.5).gain(0.7), band.chord(0.5, 52, 64, 71), thump(180, 60, 0.08))),
		once("flag-taken", 0.5, medium, -17, band.run(0.09, 0.18, 64, 71, 76).room(0.2)),
		once("flag-dropped", 0.48, medium, -18, mix(band.run(0.1, 0.16, 71, 67, 59), thump(160, 70, 0.05).after(0.2))),
		once("flag-captured", 0.95, medium, -15, mix(
			band.run(0.085, 0.07, 67, 71, 74), mix(band.chord(0.45, 55, 71, 74, 79), bell(91, 0.2).gain(0.3), thump(170, 60, 0.08)).after(0.255),
		).room(0.22)),
		once("checkpoint", 0.32, medium, -19, bells.run(0.06, 0.08, 79, 86)),
		once("lap", 0.62, medium, -17, bells.run(0.075, 0.14, 79, 83, 86, 91).room(0.15)),
		once("goal", 1.5, dark, -13, mix(
			band.chord(0.9, 43, 50, 55, 59).gain(1.2), thump(170, 45, 0.2).gain(1.5),
			noise(91).bandpass(glide(500, 1100, 0.6), 0.9).swell(0.3, 0.4).gain(0.9), // the crowd
		).room(0.25)),
		once("wave", 0.8, dark, -15, mix(thump(150, 55, 0.1), thump(150, 55, 0.1).after(0.16), mix(thump(170, 45, 0.16), band.chord(0.3, 40, 47, 52)).after(0.32)).room(0.2)),
		once("boss", 1.4, dark, -13, mix(
			mix(thump(130, 36, 0.22), band.chord(0.4, 28, 40, 47)), mix(thump(130, 36, 0.25), band.chord(0.65, 29, 41, 47), metal(98, 0.3).gain(0.5)).after(0.48),
		).drive(1.4).room(0.25)),
		once("revive", 0.6, medium, -17, mix(sine(glide(220, 880, 0.25)).swell(0.15, 0.08).gain(0.6), bells.run(0.06, 0.12, 76, 81, 88).after(0.2))),
		once("boon", 0.45, medium, -17, mix(thump(300, 110, 0.04), bells.run(0.05, 0.1, 74, 81, 86))),
		once("medal", 1, medium, -16, mix(bells.run(0.08, 0.2, 79, 83, 86, 91, 95), band.chord(0.35, 67, 71, 74).gain(0.5).after(0.32)).room(0.2)),
		once("zone-warning", 0.72, medium, -18, mix(klaxon(), klaxon().after(0.33))),
		once("win", 1.7, dark, -15, mix(
			band.run(0.11, 0.09, 67, 67, 67), band.chord(0.25, 48, 64, 67, 72).after(0.33), band.chord(0.16, 50, 66, 69, 74).after(0.66),
			mix(band.chord(0.6, 43, 55, 71, 74, 79), thump(170, 55, 0.12), bells.run(0.07, 0.2, 83, 86, 91).gain(0.25)).after(0.88),
		).room(0.25)),
		once("lose", 1.45, dark, -18, mix(
			band.run(0.22, 0.19, 59, 57, 54), mix(band.chord(0.6, 40, 52, 55).lowpass(glide(3000, 300, 0.7), 2), thump(120, 45, 0.15)).after(0.66),
		).room(0.25)),

		once("ui-move", 0.06, medium, -28, sine(fall(1500, note(83), 0.004)).strike(0.012)),
		once("ui-click", 0.15, medium, -23, mix(beeps.run(0.04, 0.04, 76, 83), thump(400, 180, 0.012))),
		once("ui-back", 0.15, medium, -25, mix(beeps.run(0.045, 0.04, 71, 64), thump(300, 140, 0.012))),
	}
}

func klaxon() signal {
	return mix(saw(fall(250, 440, 0.07)), saw(fall(265, 466, 0.07))).emphasise(1300, 2, 1.5).drive(1).below(3000).smear().hold(0.24)
}
