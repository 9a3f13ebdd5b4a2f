package server

import "slices"

// Play ends the match at once, and plays a stage. The rotation goes on afterwards from where it was.
func (s *Server) Play(stage Stage) error {
	if err := stage.Level.Supports(stage.Mode); err != nil {
		return err
	}
	s.beginMatch(stage)
	return nil
}

// SetRotation replaces the rotation. Its first stage begins now, or else when this match is over.
func (s *Server) SetRotation(rotation []Stage, now bool) error {
	if err := checkRotation(rotation); err != nil {
		return err
	}
	if s.cfg.Rotation, s.upcoming = slices.Clone(rotation), 0; now {
		s.beginMatch(s.takeUpcoming())
	}
	return nil
}

// takeUpcoming returns the next stage of the rotation, and moves past it.
func (s *Server) takeUpcoming() Stage {
	stage := s.cfg.Rotation[s.upcoming]
	s.upcoming = (s.upcoming + 1) % len(s.cfg.Rotation)
	return stage
}
