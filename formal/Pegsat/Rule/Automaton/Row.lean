import Pegsat.Basic.CellSet
import Pegsat.Geometry.Isometry
import Pegsat.Rule.Automaton.Ends
/-! Pegs in one row of a lattice stay in it, and play as if on the whole numbers. -/
namespace Pegsat

/-- The place `t` of the row is the cell `origin + t · axis`. -/
structure Row where
  origin : Cell
  axis : Cell
  /-- The place before the first peg. -/
  start : Int
  /-- The number of vacancies before each peg, beginning with the one on `start`. -/
  gaps : List Nat

namespace Row

def cellAt (origin axis : Cell) (place : Int) : Cell := origin + Cell.times place axis

def cell (row : Row) : Int → Cell := cellAt row.origin row.axis

def gapsAfter (previous : Int) (places : List Int) : List Nat :=
  List.zipWith (fun a b => (b - a - 1).toNat) (previous :: places) places

def along (pegs : List Cell) (origin axis : Cell) : Option Row :=
  let (zero, unit) := (Cell.inner axis origin, Cell.inner axis axis)
  let place peg := (Cell.inner axis peg - zero) / unit
  if pegs.all fun peg => cellAt origin axis (place peg) == peg then
    let places := sortedBy (· ≤ ·) (pegs.map place)
    some ⟨origin, axis, places.headD 0 - 1, gapsAfter (places.headD 0 - 2) places⟩
  else none

/-- The row that holds every peg, in reading order. -/
def find (board : Board) (pegs : List Cell) : Option Row :=
  board.lattice?.bind fun kind => pegs.head?.bind fun origin =>
    ((kind.steps origin.length).filter (readsBefore (Cell.times 0 origin))).findSome? (along pegs origin)

variable {kind : Lattice} {origin axis : Cell} {s t : Int}

private theorem step_entries (h : kind.HasStep axis) : (∃ x ∈ axis, x ≠ 0) ∧ ∀ x ∈ axis, x.natAbs ≤ 1 := by
  cases kind
  · have (cell : Cell) : ((cell.map Int.natAbs).sum ≠ 0 → ∃ x ∈ cell, x ≠ 0) ∧
        ∀ x ∈ cell, x.natAbs ≤ (cell.map Int.natAbs).sum := by
      induction cell with
      | nil => simp
      | cons x rest ih =>
        refine ⟨fun moves => ?_,
          List.forall_mem_cons.2 ⟨by simp, fun y mem => Nat.le_add_left_of_le (ih.2 y mem)⟩⟩
        by_cases zero : x = 0
        · exact (ih.1 (by simpa [zero] using moves)).imp fun _ => .imp_left (.tail _)
        · exact ⟨x, .head _, zero⟩
    have := this axis
    rw [show (axis.map Int.natAbs).sum = 1 from h] at this
    exact ⟨this.1 (by decide), this.2⟩
  all_goals revert axis; simp [Lattice.HasStep]

private theorem cellAt_add : cellAt origin axis (s + t) = cellAt origin axis s + Cell.times t axis := by
  simp only [cellAt, Cell.add_times, Cell.add_assoc]

private theorem cellAt_injective (step : kind.HasStep axis) (length : axis.length = origin.length)
    (same : cellAt origin axis s = cellAt origin axis t) : s = t :=
  have ⟨x, entry, moves⟩ := (step_entries step).1
  Int.eq_of_mul_eq_mul_right moves
    (List.map_inj_left.1 (Cell.add_left_cancel (by simpa) (by simpa) same) x entry)

private theorem jump_along {target} (step : kind.HasStep axis) (length : axis.length = origin.length)
    (line : (Lines.lattice kind).Has ⟨cellAt origin axis s, cellAt origin axis t, target⟩) (apart : s ≠ t) :
    Along ⟨s, t, t + (t - s)⟩ ∧ target = cellAt origin axis (t + (t - s)) := by
  obtain ⟨by_, isStep, same, over, rfl⟩ := line
  obtain rfl : Cell.times (t - s) axis = by_ :=
    Cell.add_left_cancel (by simp [cellAt, length]) same (by rw [← over, ← cellAt_add]; congr 1; omega)
  have ⟨x, entry, moves⟩ := (step_entries step).1
  have small := (step_entries isStep).2 _ (List.mem_map_of_mem entry)
  have := Nat.le_mul_of_pos_right (t - s).natAbs (Int.natAbs_pos.2 moves)
  rw [Int.natAbs_mul] at small
  exact ⟨by simp only [Along]; omega, cellAt_add.symm⟩

private theorem game_along {p : Position Int} {q game} (step : kind.HasStep axis)
    (length : axis.length = origin.length) (played : IsGame (Lines.lattice kind).Has q game)
    (image : IsImage (cellAt origin axis) (fun _ => True) p q) :
    ∃ moves, IsGame Along p moves ∧ game = moves.map (·.map (cellAt origin axis)) ∧
      IsImage (cellAt origin axis) (fun _ => True) (after p moves) (after q game) := by
  induction game generalizing p q with
  | nil => exact ⟨[], trivial, rfl, image⟩
  | cons j rest ih =>
    obtain ⟨a, b, c⟩ := j
    obtain ⟨line, ⟨apart, source, over, vacant⟩, later⟩ := played
    obtain ⟨s, jumps, rfl⟩ := (image.pegs a).1 source
    obtain ⟨t, jumped, rfl⟩ := (image.pegs b).1 over
    have two : s ≠ t := mt (congrArg (cellAt origin axis)) apart
    obtain ⟨along, rfl⟩ := jump_along step length line two
    have first : IsGame Along p [⟨s, t, t + (t - s)⟩] :=
      ⟨along, ⟨two, jumps, jumped, fun peg => vacant ((image.pegs _).2 ⟨_, peg, rfl⟩)⟩, trivial⟩
    have ⟨moves, played, same, image⟩ := ih later (first.map (images := fun _ => True) image
      (fun _ _ _ _ => cellAt_injective step length) fun _ _ => ⟨trivial, trivial⟩).2
    exact ⟨_ :: moves, ⟨along, first.2.1, played⟩, same ▸ rfl, image⟩

private theorem word_gaps {previous} {places : List Int} (rising : (previous :: places).Pairwise (· < ·)) :
    word (pegsOn places) (previous + 1) (spell (gapsAfter previous places)).length =
      spell (gapsAfter previous places) ∧
    ∀ t ∈ previous :: places, t < previous + (spell (gapsAfter previous places)).length := by
  induction places generalizing previous with
  | nil => simp [gapsAfter, word, pegsOn]; omega
  | cons t rest ih =>
    have ⟨before, rising⟩ := List.pairwise_cons.1 rising
    have ⟨same, inside⟩ := ih rising
    have later := (List.pairwise_cons.1 rising).1
    have := before t (by simp)
    rw [show gapsAfter previous (t :: rest) = (t - previous - 1).toNat :: gapsAfter t rest from rfl]
    simp only [spell_cons, List.length_append, List.length_replicate, List.length_cons,
      word_add (n := _ + 1), word]
    refine ⟨?_, List.forall_mem_cons.2 ⟨by omega, fun u mem => by have := inside u mem; omega⟩⟩
    rw [word_vacant fun u _ _ => by have := later u; simp; grind,
      show previous + 1 + (t - previous - 1).toNat = t by omega,
      word_congr (other := pegsOn rest) fun u _ _ => by simp [pegsOn]; omega, same]
    simp

/-- Each game of the pegs is the image of one within the row's word. -/
theorem find_sound {board pegs row game} (h : find board pegs = some row) (distinct : pegs.Nodup)
    (played : IsGame board.Allows (pegsOn pegs) game) :
    row.gaps.length = pegs.length ∧ ∃ p moves, IsGame (Within row.start (spell row.gaps).length) p moves ∧
      word p row.start (spell row.gaps).length = spell row.gaps ∧ game = moves.map (·.map row.cell) ∧
      IsImage row.cell (fun _ => True) (after p moves) (after (pegsOn pegs) game) ∧
      ∀ s t, row.cell s = row.cell t → s = t := by
  simp only [find, Option.bind_eq_some_iff] at h
  obtain ⟨kind, lattice, origin, -, h⟩ := h
  have ⟨axis, listed, h⟩ := List.exists_of_findSome?_eq_some h
  have ⟨step, length⟩ := Lattice.mem_steps.1 (List.mem_filter.1 listed).1
  obtain ⟨inRow, ⟨⟩⟩ := Option.ite_none_right_eq_some.1 h
  clear h
  generalize sorted : sortedBy _ _ = places
  have same : (places.map (cellAt origin axis)).Perm pegs :=
    sorted ▸ ((sortedBy_perm ..).map _).trans (.of_eq (by
      rw [List.map_map]; exact (List.map_congr_left (by simpa using inRow)).trans (List.map_id _)))
  have distinct : places.Nodup := (same.nodup_iff.2 distinct).of_map _ fun _ _ => mt (congrArg _)
  have rising : places.Pairwise (· < ·) := ((sorted ▸ sortedBy_ascending _).and distinct).imp (by omega)
  have first : ∀ t ∈ places, places.headD 0 ≤ t := by cases rising <;> grind
  have ⟨spelt, inside⟩ := @word_gaps (places.headD 0 - 2) places
    (.cons (fun t mem => by have := first t mem; omega) rising)
  have ⟨moves, played, copy, image⟩ := game_along (p := pegsOn places) step length
    (played.mono fun j _ allowed => Board.lattice?_eq_some.1 lattice ▸ allowed.1)
    ⟨by simp, by simp [← same.mem_iff]⟩
  refine ⟨by simp [gapsAfter, ← same.length_eq], _, moves, stays_within played distinct fun t mem => ?_,
    by rwa [show places.headD 0 - 2 + 1 = places.headD 0 - 1 by omega] at spelt, copy, image,
    fun _ _ => cellAt_injective step length⟩
  have := first t mem
  have := inside t (.tail _ mem)
  simp only; omega

end Row

end Pegsat
