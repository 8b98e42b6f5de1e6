import Pegsat.Geometry.Isometry
/-! The starts of which the claim `no_design` speaks. -/
namespace Pegsat

/-- A start with this many pegs in the region, which each of the maps takes to itself. -/
structure IsDesign (region : List Cell) (pegs : Nat) (symmetry : List Isometry) (start : List Cell) : Prop where
  distinct : start.Nodup
  count : start.length = pegs
  within : start ⊆ region
  symmetric : ∀ map ∈ symmetry, ∀ cell ∈ start, map.apply cell ∈ start

end Pegsat
