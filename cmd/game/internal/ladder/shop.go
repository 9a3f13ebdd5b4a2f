package ladder

import (
	"slices"

	"github.com/badsector-game/badsector/engine/rules"
)

// Price returns that of a program's next version. At the last, it is that of a fresh copy, and there is one only if it is corrupted.
func (c *Career) Price(program rules.Program) (credits int, forSale bool) {
	if version := c.Drive.Versions[program]; version < MaxVersion {
		return Content().Shop.Versions[version], true
	}
	return Content().Shop.Versions[1] / 2, c.Drive.BadIn(program) > 0
}

// Buy writes what Price offers over the old version, bad sectors and all. It reports whether it could.
func (c *Career) Buy(program rules.Program) bool {
	price, forSale := c.Price(program)
	if !forSale || !c.pay(price) {
		return false
	}
	c.Drive.Versions[program] = min(MaxVersion, c.Drive.Versions[program]+1)
	c.Drive.rewrite(program)
	return true
}

// MendPrice returns that of repairing all of a program's bad sectors.
func (c *Career) MendPrice(program rules.Program) int {
	return c.Drive.BadIn(program) * Content().Shop.Mend
}

// Mend does so, and reports whether it could.
func (c *Career) Mend(program rules.Program) bool {
	if price := c.MendPrice(program); price == 0 || !c.pay(price) {
		return false
	}
	c.Drive.rewrite(program)
	return true
}

// Owns reports whether a car has been bought.
func (c *Career) Owns(car rules.Model) bool { return slices.Contains(c.Cars, car) }

// TakeCar drives a car from now on, buying it if need be. It reports whether it could.
func (c *Career) TakeCar(car rules.Model) bool {
	if !c.Owns(car) {
		if !c.pay(Content().Shop.Car) {
			return false
		}
		c.Cars = append(c.Cars, car)
	}
	c.Car = car
	return true
}

func (c *Career) pay(price int) bool {
	if price > c.Credits {
		return false
	}
	c.Credits -= price
	return true
}
