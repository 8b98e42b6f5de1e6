import Pegsat.Basic.Sorting
import Pegsat.Rule.Trees.Index
import Pegsat.Rule.Trees.Merging
import Pegsat.Rule.Trees.Names
/-! A tree that strands more than the goal allows is in no solution. -/
namespace Pegsat.Trees

/-- The pull of a neighbour, in the units to which pulls are rounded up. -/
def withinReach : Nat := 4096

def rounded (pull : Nat) : Nat := (2 ^ 28 - 1 + pull) / 2 ^ 28

structure Pull where
  peg : UInt64
  units : Nat

/-- A peg that a tree might strand. -/
structure Spot where
  /-- Its bit, if it is a marked peg. -/
  peg : UInt64
  mayRemain : Bool
  /-- The pull that no tree takes away. -/
  fixed : Nat
  /-- Those of the named pegs. The strongest come first, which ends most sums early. -/
  pulls : List Pull

def isOutOfReach (used : UInt64) (sum : Nat) : List Pull → Bool
  | [] => sum < withinReach
  | p :: rest =>
    sum < withinReach && isOutOfReach used (if areApart p.peg used then sum + p.units else sum) rest

@[inline] def Spot.isStranded (spot : Spot) (used : UInt64) : Bool := isOutOfReach used spot.fixed spot.pulls

variable (i : Instance) (kind : Lattice) (n : Names)

def Spot.on (cell : Nat) : Spot where
  peg := bitOf n.named cell
  mayRemain := cell ∈ i.goal.required ∨ cell ∈ i.goal.optional
  fixed := rounded ((i.start.filter (· ∉ n.named)).map (pull (i.distance kind) cell)).sum
  pulls := sortedBy (·.units ≥ ·.units)
    (n.named.map fun peg => ⟨bitOf n.named peg, rounded (pull (i.distance kind) cell peg)⟩)

/-- What a tree on one cell might strand: its own peg, and the marked ones. -/
structure View where
  own : Spot
  marks : List Spot

def Spot.beside (spot : Spot) (pull : Nat) : Spot := { spot with fixed := spot.fixed + rounded pull }

def View.from (spots : Table (Spot.on i kind n)) (cell : Nat) : View :=
  ⟨spots.get cell, n.marked.map fun peg => (spots.get peg).beside (pull (i.distance kind) peg cell)⟩

/-- Goes through the marked pegs. `room` is the number of pegs that may remain besides the tree's own and
the stranded ones so far, and `free` says that some marked peg is neither stranded nor in the tree. -/
def strands (own : Spot) (used : UInt64) (room : Nat) (free : Bool) : List Spot → Bool
  | [] => (!own.mayRemain || free && room == 0) && own.isStranded used
  | mark :: rest =>
    if !areApart mark.peg used then strands own used room free rest
    else if !mark.isStranded used then strands own used room true rest
    else !mark.mayRemain || room == 0 || strands own used (room - 1) free rest

def View.excuses (view : View) (most : Nat) (used : UInt64) : Bool :=
  strands view.own used (most - 1) false view.marks

variable {i kind n} {used : UInt64} {cell : Nat} {others last : List Nat}

private theorem isOutOfReach_sum {sum pulls} (h : isOutOfReach used sum pulls) :
    sum + ((pulls.filter (areApart ·.peg used)).map (·.units)).sum < withinReach := by
  induction pulls generalizing sum <;> grind [isOutOfReach]

private theorem sum_le_of_subset {f : Nat → Nat} {a b : List Nat} (distinct : a.Nodup)
    (part : ∀ c ∈ a, c ∈ b) : (a.map f).sum ≤ (b.map f).sum := by
  induction a generalizing b with
  | nil => simp
  | cons c a ih =>
    have := @ih (b.erase c) (by grind) (by grind)
    have := ((List.perm_cons_erase (part c (by simp))).map f).sum_nat
    simp only [List.map_cons, List.sum_cons] at *; omega

private theorem le_rounded (pull : Nat) : pull ≤ 2 ^ 28 * rounded pull := by unfold rounded; omega

private theorem Spot.beside_zero (spot : Spot) : spot.beside 0 = spot := by simp [beside, rounded]

/-- Different starting pegs, none of which the tree names. -/
private structure AreLeft (i : Instance) (n : Names) (used : UInt64) (others : List Nat) : Prop where
  nodup : others.Nodup
  left : ∀ peg ∈ others, peg ∈ i.start ∧ areApart (bitOf n.named peg) used

private theorem light {extra} (h : ((Spot.on i kind n cell).beside extra).isStranded used)
    (left : AreLeft i n used others) :
    extra + (others.map (pull (i.distance kind) cell)).sum < goldenOne := by
  have sum := isOutOfReach_sum h
  simp only [Spot.beside, Spot.on] at sum
  rw [(((sortedBy_perm ..).filter _).map _).sum_nat] at sum
  generalize pull (i.distance kind) cell = weight at *
  simp only [List.filter_map, List.map_map, Function.comp_def] at sum
  have bound := sum_le_of_subset (f := weight) left.nodup
    (b := i.start.filter (· ∉ n.named) ++ n.named.filter fun peg => areApart (bitOf n.named peg) used)
    (by have := left.left; grind)
  have named (pegs : List Nat) : (pegs.map weight).sum ≤ 2 ^ 28 * (pegs.map (rounded <| weight ·)).sum := by
    induction pegs with
    | nil => simp
    | cons peg _ _ => have := le_rounded (weight peg); simp only [List.map_cons, List.sum_cons]; omega
  have := named (n.named.filter fun peg => areApart (bitOf n.named peg) used)
  have := le_rounded extra
  have := le_rounded ((i.start.filter (· ∉ n.named)).map weight).sum
  simp only [List.map_append, List.sum_append, goldenOne, withinReach] at *; omega

private theorem strands_sound {marked : List Nat} {room free}
    (m : Measures (i.distance kind) (· ∈ i.jumps)) (distinct : marked.Nodup)
    (h : strands (Spot.on i kind n cell) used room free
      (marked.map fun peg => (Spot.on i kind n peg).beside (pull (i.distance kind) peg cell)))
    (left : AreLeft i n used others)
    (outside : ∀ peg ∈ marked, areApart (bitOf n.named peg) used → peg ∈ others)
    (loose : free → ∃ peg ∈ others, peg ∉ marked) (few : last.length ≤ room + 1)
    (allowed : ∀ c ∈ last, c ∈ i.goal.required ∨ c ∈ i.goal.optional) :
    ¬ Reaches (· ∈ i.jumps) last (cell :: others) := by
  intro reaches
  induction marked generalizing room free last others with
  | nil =>
    simp only [List.map_nil, strands, Bool.and_eq_true] at h
    have alone := light (extra := 0) (by rw [Spot.beside_zero]; exact h.2) left
    have ⟨rest, same, later⟩ := reaches.stranded m (.refl _) (by rwa [Nat.zero_add] at alone)
    have remains := allowed cell (same.symm.subset (by simp))
    have ⟨free, full⟩ : free ∧ room = 0 := by simpa [Spot.on, remains] using h.1
    have := later.length_pos (by have ⟨_, mem, _⟩ := loose free; exact List.ne_nil_of_mem mem)
    have := same.length_eq
    simp only [List.length_cons] at this; omega
  | cons peg marked ih =>
    have ⟨new, distinct⟩ := List.nodup_cons.1 distinct
    have ⟨here, outside⟩ := List.forall_mem_cons.1 outside
    rw [List.map_cons, strands] at h
    split at h
    · exact ih distinct h left outside (by clear ih; grind) few allowed reaches
    rename_i unused
    have mem := here (by simpa [Spot.beside, Spot.on] using unused)
    split at h
    · exact ih distinct h left outside (fun _ => ⟨peg, mem, new⟩) few allowed reaches
    rename_i stranded
    have split := List.perm_cons_erase mem
    have fewer : AreLeft i n used (others.erase peg) :=
      ⟨left.nodup.erase _, fun c mem => left.left c (List.mem_of_mem_erase mem)⟩
    have ⟨rest, same, later⟩ := reaches.stranded (c := peg) (others := cell :: others.erase peg) m
      ((split.cons _).trans (.swap ..)) (light (by simpa using stranded) fewer)
    have remains : ((Spot.on i kind n peg).beside (pull (i.distance kind) peg cell)).mayRemain :=
      decide_eq_true (allowed peg (same.symm.subset (by simp)))
    have := later.length_pos (by simp)
    have length : last.length = rest.length + 1 := same.length_eq
    simp only [remains, Bool.not_true, Bool.false_or, Bool.or_eq_true, beq_iff_eq] at h
    exact ih distinct (h.resolve_left (by omega)) fewer (by clear ih h; grind) (by clear ih h; grind)
      (by omega) (fun c mem => allowed c (same.symm.subset (by simp [mem]))) later

theorem View.excuses_sound {spots tree leaves}
    (h : (View.from i kind n spots cell).excuses i.goal.most tree.pegs)
    (m : Measures (i.distance kind) (· ∈ i.jumps)) (wf : n.WellFormed i.start)
    (covers : n.Covers tree leaves) (split : i.start.Perm (leaves ++ others))
    {p} (goal : i.goal.Has p) : ¬ Reaches (· ∈ i.jumps) (i.goal.pegs p) (cell :: others) := by
  have ⟨_, distinct, apart⟩ := List.nodup_append.1 (split.nodup wf.start_nodup)
  simp only [View.excuses, View.from, Table.get_eq] at h
  refine strands_sound m wf.marked_nodup h ⟨distinct, fun peg mem => ?_⟩ (fun _ => covers.leaves_out wf split)
    nofun (by have := goal.most; omega) (by simp +contextual [Family.pegs, or_imp])
  exact ⟨split.symm.subset (by simp [mem]), covers.lacks wf fun leaf => apart _ leaf _ mem rfl⟩

end Pegsat.Trees
