package ladder

import "slices"

// Outcome is what an event has brought.
type Outcome struct {
	Offer
	Report
	// GaveUp is set if it was left before its end, which counts as last place and pays nothing.
	GaveUp bool
	// Earned is for the place, Bonus for the contract, and Winnings for the bet.
	Earned, Bonus, Winnings int
	// Staked are the sectors of the bet, which are bad now unless it has Winnings.
	Staked []int
	// Before is the career as it was.
	Before *Career
}

// BetPlace returns the worst place that wins a bet.
func (o *Offer) BetPlace() int {
	if len(o.Rivals) < 5 || o.Mode.Info().Teams {
		return 1
	}
	return 2
}

// Winnings returns what a bet of so many sectors pays.
func (o *Offer) Winnings(sectors int) int {
	return round(o.Prize * sectors * Content().StakeBonus / 100)
}

// beaten returns the share of the others that a place is ahead of, in per cent.
func (o *Offer) beaten(place int) int { return 100 * (len(o.Rivals) + 1 - place) / len(o.Rivals) }

const recentEvents = 3

// The most that a career counts.
const maxCredits, maxDays = 999_999, 999_999

// Settle ends the event that has been entered, and with it the day. A report without a place gives it up. With no such event, it returns nil.
func (c *Career) Settle(report Report) *Outcome {
	if c.Entered == nil {
		return nil
	}
	before := c.Clone()
	// The fee has changed no points, so the offers are still the same.
	o := &Outcome{Offer: c.Offers()[c.Entered.Offer], Report: report, GaveUp: report.Place == 0, Staked: c.Entered.Staked, Before: before}
	if places := Content().Places; o.GaveUp {
		o.Report = Report{Place: len(o.Offer.Rivals) + 1}
		for i := range o.Offer.Rivals {
			o.Report.Rivals[i] = i + 1
		}
	} else {
		o.Earned = round(o.Prize * places[(o.Place-1)*(len(places)-1)/len(o.Offer.Rivals)] / 100)
		if o.Duel && !o.Won() {
			o.Earned = round(before.Offers()[0].Prize * places[len(places)-1] / 100) // or losing for free would be a living
		}
		if o.Contract != nil && o.Contract.Met(&report) {
			o.Bonus = o.Contract.Bonus
		}
	}
	if o.Place <= o.BetPlace() {
		o.Winnings = o.Offer.Winnings(len(o.Staked))
	} else {
		c.Drive.Bad, c.Stake = append(c.Drive.Bad, o.Staked...), 0
		c.Drive.Bad = slices.DeleteFunc(c.Drive.Bad, func(sector int) bool { return !c.Drive.Used(sector) })
	}
	c.Credits = min(maxCredits, c.Credits+o.Earned+o.Bonus+o.Winnings)
	if !o.Duel || o.Won() { // a lost duel can be tried again at once
		c.movePoints(o)
	}
	if o.Won() {
		if c.Wins++; o.Duel {
			if c.Beaten++; !c.Finished() {
				c.Points = 0
			}
		}
	}
	c.Recent = slices.Concat(c.Recent[max(0, len(c.Recent)+1-recentEvents):], []string{o.Name})
	c.Day, c.Wins, c.Entered = min(maxDays, c.Day+1), min(maxDays, c.Wins), nil
	return o
}

// movePoints gives everybody the day's. Rivals who were not in the player's event have had one of their own.
func (c *Career) movePoints(o *Outcome) {
	d, random := Content(), c.random(forRivals)
	kept := func(points int) int { return (points*(100-d.Forgetting) + 50) / 100 }
	c.Points = kept(c.Points) + (o.Offer.Points*o.beaten(o.Place)+50)/100
	for i := range d.Rival {
		r, beaten := &d.Rival[i], random.IntN(101)
		if seat := slices.Index(o.Offer.Rivals, r); seat >= 0 {
			beaten = o.beaten(o.Report.Rivals[seat])
		}
		// An average day makes up for what is forgotten.
		c.Rivals[r.Name] = kept(c.Rivals[r.Name]) + (2*r.Points*d.Forgetting*beaten/100+50)/100
	}
}
