import Pegsat.Basic.Check
import Pegsat.Basic.Sweep
import Pegsat.Geometry.Lattice
import Pegsat.Proof
/-! A question on finitely many numbered cells, with what has been established about it. -/
namespace Pegsat

/-- The positions with a peg on every `required` cell, any on the `optional` cells, none elsewhere,
and from `least` to `most` pegs. -/
structure Family where
  required : List Nat
  optional : List Nat
  least : Nat
  most : Nat

def Family.pegs (f : Family) (p : Position Nat) : List Nat := f.required ++ f.optional.filter p

structure Family.Has (f : Family) (p : Position Nat) : Prop where
  required : ∀ c ∈ f.required, p c
  allowed : ∀ c, p c → c ∈ f.required ∨ c ∈ f.optional
  least : f.least ≤ (f.pegs p).length
  most : (f.pegs p).length ≤ f.most

def Family.empty : Family := ⟨[], [], 1, 1⟩

/-- The least and the greatest number of optional cells that a member fills, if there is a member. -/
def Family.optionalPegs (f : Family) : Option (Nat × Nat) :=
  let (least, most) := (f.least - f.required.length, min (f.most - f.required.length) f.optional.length)
  if f.required.length ≤ f.most ∧ least ≤ most then some (least, most) else none

def Family.isOnePegAnywhere (f : Family) : Bool := f.required.isEmpty && f.least == 1 && f.most == 1

def Weights.at (weights : Weights) (cell : Nat) : Int := weights.getD cell 0

/-- The jumps of a solution cost at most `slack` together, and none has a negative cost. -/
structure Budget where
  weights : Weights
  slack : Nat

/-- Each of the jumps that passes over the region begins or ends in it. -/
def IsClosed (jumps : List (Jump Nat)) (region : List Nat) : Prop :=
  ∀ j ∈ jumps, j.over ∈ region → j.source ∈ region ∨ j.target ∈ region

/-- Some move of the game must begin in the region: it is full at the start, no peg can be taken from it
by a jump from outside, and it does not stay as it is. -/
structure Opens (start : List Nat) (moving : Option Nat) (game : List (Jump Nat)) (region : List Nat) :
    Prop where
  full : ∀ c ∈ region, c ∈ start
  resting : ∀ c ∈ moving, c ∉ region
  closed : IsClosed game region
  left : ∃ j ∈ game, j.source ∈ region

structure Instance where
  /-- A cell's number is its place here. -/
  cells : Array Cell
  /-- The playable jumps, ordered by `source`, then `over`, then `target`. -/
  jumps : List (Jump Nat)
  /-- The starting pegs in rising order, as are the lists of the goal. -/
  start : List Nat
  goal : Family
  /-- The jumps of which one must be played first. -/
  openings : Option (List (Jump Nat))
  postponed : List (Jump Nat)
  /-- For each cell, the most jumps that land on it. -/
  arrivals : Array Nat
  budgets : List Budget
  lattice : Option Lattice
  maxMoves : Option Nat
  moving : Option Nat
  /-- Sets of cells that share none, and need a move each. -/
  packing : List (List Nat)
  /-- Sets of cells, none of whose pegs is taken while it is full. -/
  regions : List (List Nat)
  fates : List (Nat × Bool)
  /-- Whether no jump may be legal at the end. -/
  isStuck : Bool
  finalSweep : Nat
  /-- Where each marked peg starts, and where it ends. -/
  marks : List (Nat × Nat)

namespace Instance

def cell (i : Instance) (number : Nat) : Cell := i.cells.getD number []

def number? (i : Instance) (cell : Cell) : Option Nat := i.cells.toList.idxOf? cell

def distance (i : Instance) (kind : Lattice) (a b : Nat) : Nat := kind.distance (i.cell a) (i.cell b)

def fewestJumps (i : Instance) : Nat := i.start.length - i.goal.most

def mostJumps (i : Instance) : Nat := i.start.length - i.goal.least

def mostMoves (i : Instance) : Nat := min (i.maxMoves.getD i.mostJumps) i.mostJumps

structure WellFormed (i : Instance) : Prop where
  jumps_nodup : i.jumps.Nodup
  jumps_lt : ∀ j ∈ i.jumps, ∀ c ∈ j.cells, c < i.cells.size
  start_nodup : i.start.Nodup
  start_lt : ∀ c ∈ i.start, c < i.cells.size
  goal_nodup : (i.goal.required ++ i.goal.optional).Nodup
  goal_lt : ∀ c ∈ i.goal.required ++ i.goal.optional, c < i.cells.size
  measures : ∀ kind ∈ i.lattice, Measures (i.distance kind) (· ∈ i.jumps)

structure IsSolvedBy (i : Instance) (game : List (Jump Nat)) : Prop where
  isGame : IsGame (· ∈ i.jumps) (pegsOn i.start) game
  goal : i.goal.Has (after (pegsOn i.start) game)
  opens : ∀ jumps ∈ i.openings, ∃ j ∈ jumps, game.head? = some j
  waits : ∀ j ∈ i.postponed, Waits j game
  arrivals : ∀ c < i.cells.size, game.countP (·.target == c) ≤ i.arrivals.getD c 0
  budgets : ∀ b ∈ i.budgets,
    (∀ j ∈ game, 0 ≤ j.cost b.weights.at) ∧ total (Jump.cost b.weights.at) game ≤ b.slack
  brief : ∀ most ∈ i.maxMoves, moves i.moving game ≤ most
  packing : i.packing.flatten.Nodup ∧ ∀ region ∈ i.packing, Opens i.start i.moving game region
  regions : ∀ region ∈ i.regions, region ≠ [] ∧ (∀ c ∈ region, c < i.cells.size) ∧ IsClosed game region
  fated : ∀ fate ∈ i.fates, IsTaken fate.1 game ↔ fate.2
  stuck : i.isStuck → ∀ j ∈ i.jumps, ¬ j.IsLegal (after (pegsOn i.start) game)
  sweeps : ∃ swept, i.finalSweep ≤ sweep i.moving swept game
  travels : ∀ m ∈ i.marks, m.1 ∈ i.start ∧ Travels m.1 m.2 game

def Lost (i : Instance) : Prop := ∀ game, ¬ i.IsSolvedBy game

end Instance

variable {f : Family} {p : Position Nat} {i : Instance} {game : List (Jump Nat)}

theorem Family.Has.eq_pegsOn (h : f.Has p) : p = pegsOn (f.pegs p) := by
  funext c
  have := h.required c
  have := h.allowed c
  rw [Bool.eq_iff_iff]; simp [Family.pegs]; grind

theorem Family.Has.optionalPegs (h : f.Has p) : ∃ least most, f.optionalPegs = some (least, most) ∧
    least ≤ (f.optional.filter p).length ∧ (f.optional.filter p).length ≤ most := by
  have ⟨_, _, least, most⟩ := h
  have := List.length_filter_le p f.optional
  simp only [Family.pegs, List.length_append] at least most
  exact ⟨_, _, if_pos (by omega), by omega, by omega⟩

theorem Family.Has.one_peg (h : f.Has p) (one : f.isOnePegAnywhere) :
    ∃ c ∈ f.optional, f.pegs p = [c] ∧ p = pegsOn [c] := by
  simp [Family.isOnePegAnywhere] at one
  have ⟨c, single⟩ := List.length_eq_one_iff.1
    (Nat.le_antisymm (one.2 ▸ h.most) (one.1.2 ▸ h.least))
  have : c ∈ f.pegs p := by simp [single]
  exact ⟨c, by grind [Family.pegs], single, single ▸ h.eq_pegsOn⟩

namespace Instance.IsSolvedBy

theorem leaves (h : i.IsSolvedBy game) (wf : i.WellFormed) :
    Leaves i.start game (i.goal.pegs (after (pegsOn i.start) game)) :=
  have ⟨_, left⟩ := h.isGame.leaves wf.start_nodup
  left.congr (wf.goal_nodup.sublist (List.filter_sublist.append_left _)) h.goal.eq_pegsOn

theorem length (h : i.IsSolvedBy game) (wf : i.WellFormed) :
    i.fewestJumps ≤ game.length ∧ game.length ≤ i.mostJumps := by
  have := (h.leaves wf).length
  have := h.goal.least
  have := h.goal.most
  simp only [fewestJumps, mostJumps]; omega

end Instance.IsSolvedBy

end Pegsat
