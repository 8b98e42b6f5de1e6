import Std.Data.TreeMap
import Pegsat.Board
import Pegsat.Instance
import Pegsat.Question
/-! Numbers the cells that a game cannot leave, which turns a question into an instance. -/
namespace Pegsat

structure Numbering where
  cells : Array Cell
  index : Std.TreeMap Cell Nat

namespace Numbering

def of (cells : List Cell) : Numbering := ⟨cells.toArray, .ofList cells.zipIdx⟩

def cell (n : Numbering) (number : Nat) : Cell := n.cells.getD number []

def number (n : Numbering) (cell : Cell) : Nat := n.index.getD cell 0

def has (n : Numbering) (cell : Cell) : Bool := n.cells[n.number cell]? == some cell

def isExact (n : Numbering) : Bool := (List.range n.cells.size).all fun k => n.number (n.cell k) == k

def numbers (n : Numbering) (cells : List Cell) : List Nat := sortedBy (· ≤ ·) (cells.map n.number)

/-- Those of the jumps that stay on the numbered cells. -/
def jumps (n : Numbering) (jumps : List (Jump Cell)) : List (Jump Nat) :=
  (jumps.filter (·.cells.all n.has)).map (·.map n.number)

def rank (n : Numbering) (j : Jump Nat) : Nat :=
  (j.source * n.cells.size + j.over) * n.cells.size + j.target

def playable (n : Numbering) (lines : Lines) : List (Jump Nat) :=
  n.cells.toList.flatMap fun cell =>
    let jumps := n.jumps ((lines.jumpsFrom cell).filter (·.target != cell))
    withoutRepeats (sortedBy (n.rank · ≤ n.rank ·) jumps)

def goal (n : Numbering) (q : Question) : Family :=
  let required := n.numbers q.goal.cells
  let isOptional k := !(q.goal matches .exactly _) && !required.contains k && q.mayEndOn (n.cell k)
  if q.goal.cells.all n.has then
    ⟨required, (List.range n.cells.size).filter isOptional, q.finalPegs.1, q.finalPegs.2⟩
  else .empty

def pose (n : Numbering) (q : Question) : Instance where
  cells := n.cells
  jumps := n.playable q.board.lines
  start := n.numbers q.pegs
  goal := n.goal q
  openings := q.openings.map n.jumps
  postponed := n.jumps q.postponed
  arrivals := .replicate n.cells.size q.pegs.length
  budgets := []
  lattice := q.board.lattice?
  maxMoves := q.maxMoves
  moving := q.moving.map n.number
  packing := []
  regions := []
  fates := (q.fates.filter (n.has ·.1)).map fun fate => (n.number fate.1, fate.2)
  isStuck := q.goal matches .stuck _
  finalSweep := q.finalSweep
  marks := q.marked.map fun m => (n.number m.1, if n.has m.2 then n.number m.2 else n.cells.size)

variable {n : Numbering} {q : Question} {c : Cell}

theorem cell_number (h : n.has c) : n.number c < n.cells.size ∧ n.cell (n.number c) = c := by
  simp [has, Array.getElem?_eq_some_iff] at h
  obtain ⟨lt, eq⟩ := h
  simp [cell, lt, eq]

theorem has_iff (exact : n.isExact) : n.has c ↔ c ∈ n.cells := by
  refine ⟨fun h => Array.mem_of_getElem? (by simpa [has] using h), fun h => ?_⟩
  obtain ⟨k, lt, rfl⟩ := Array.getElem_of_mem h
  simp only [isExact, List.all_eq_true, List.mem_range, beq_iff_eq] at exact
  have := exact k lt
  simp only [cell, Array.getD_eq_getD_getElem?, lt, getElem?_pos, Option.getD_some] at this
  simp [has, this, lt]

theorem injective (a b : Cell) (ha : n.has a) (hb : n.has b) (h : n.number a = n.number b) : a = b := by
  rw [← (cell_number ha).2, h, (cell_number hb).2]

theorem mem_numbers {cells k} : k ∈ n.numbers cells ↔ ∃ c ∈ cells, n.number c = k := by
  simp [numbers]

theorem length_numbers {cells} : (n.numbers cells).length = cells.length := by
  simp [numbers, (sortedBy_perm ..).length_eq]

theorem numbers_nodup {cells : List Cell} (distinct : cells.Nodup) (known : ∀ c ∈ cells, n.has c) :
    (n.numbers cells).Nodup :=
  (sortedBy_perm ..).nodup_iff.2 <| List.pairwise_map.2 <|
    distinct.imp_of_mem fun a b => mt (injective _ _ (known _ a) (known _ b))

theorem mem_jumps {jumps k} :
    k ∈ n.jumps jumps ↔ ∃ j ∈ jumps, (∀ c ∈ j.cells, n.has c) ∧ j.map n.number = k := by
  simp [Numbering.jumps, and_assoc]

theorem mem_playable {lines : Lines} {k} (exact : n.isExact) : k ∈ n.playable lines ↔
    ∃ j, (lines.Has j ∧ j.target ≠ j.source ∧ ∀ c ∈ j.cells, n.has c) ∧ j.map n.number = k := by
  simp [playable, mem_jumps, ← has_iff exact, Jump.cells]; grind

theorem waits {d : Jump Cell} {game} (h : Waits d game) (known : ∀ j ∈ d :: game, ∀ c ∈ j.cells, n.has c) :
    Waits (d.map n.number) (game.map (·.map n.number)) := by
  induction game with
  | nil => trivial
  | cons j rest ih =>
    refine ⟨fun same => h.1 ?_, h.2.imp ?_ (ih · (by grind))⟩
    · have hj := known j (by simp)
      have hd := known d (by simp)
      cases j; cases d
      simp [Jump.map, Jump.cells] at same hj hd ⊢
      exact ⟨injective _ _ hj.1 hd.1 same.1, injective _ _ hj.2.1 hd.2.1 same.2.1,
        injective _ _ hj.2.2 hd.2.2 same.2.2⟩
    · simp only [Jump.meets, List.any_eq_true, decide_eq_true_eq]
      exact fun ⟨c, hj, hd⟩ => ⟨n.number c, List.mem_map_of_mem (l := j.cells) hj,
        List.mem_map_of_mem (l := d.cells) hd⟩

theorem isTaken {game} (has : n.has c) (known : ∀ j ∈ game, ∀ c ∈ Jump.cells j, n.has c) :
    IsTaken (n.number c) (game.map (·.map n.number)) ↔ IsTaken c game := by
  induction game with
  | nil => rfl
  | cons j rest ih =>
    have ⟨own, others⟩ := List.forall_mem_cons.1 known
    have same d (h : d ∈ j.cells) : n.number d = n.number c ↔ d = c :=
      ⟨injective _ _ (own d h) has, congrArg _⟩
    rw [List.map_cons, IsTaken, ih others]
    simp only [IsTaken, Jump.map, ne_eq, same j.over (by simp [Jump.cells]), same j.source (by simp [Jump.cells])]

theorem travels {game last} (h : Travels c last game) (has : n.has c)
    (known : ∀ j ∈ game, ∀ c ∈ Jump.cells j, n.has c) :
    n.has last ∧ Travels (n.number c) (n.number last) (game.map (·.map n.number)) := by
  induction game generalizing c with
  | nil => exact (show c = last from h) ▸ ⟨has, rfl⟩
  | cons j rest ih =>
    have ⟨own, others⟩ := List.forall_mem_cons.1 known
    have same d (h : d ∈ j.cells) : n.number d = n.number c ↔ d = c :=
      ⟨injective _ _ (own d h) has, congrArg _⟩
    refine (ih h.2 (by split; exact own _ (by simp [Jump.cells]); exact has) others).imp_right fun later =>
      ⟨mt (same j.over (by simp [Jump.cells])).1 h.1, ?_⟩
    simpa only [Jump.map, same j.source (by simp [Jump.cells]), apply_ite n.number] using later

end Numbering

def Instance.on (q : Question) (cells : List Cell) : Check Instance := do
  let n := Numbering.of cells
  let i := n.pose q
  require (n.isExact && rises i.start && rises i.goal.required && rises (i.jumps.map n.rank))
    "a cell is listed twice"
  require (q.pegs.all n.has) "a peg is off the board"
  require (!i.isStuck || cells.all q.board.index.has) "a cell is off the board"
  pure i

theorem Instance.on_start {q cells i} (h : Instance.on q cells = .ok i) :
    i.start = (Numbering.of cells).numbers q.pegs ∧ ∀ c ∈ q.pegs, (Numbering.of cells).has c := by
  simp [Instance.on] at h
  exact ⟨h.2.2.2 ▸ rfl, h.2.1⟩

end Pegsat
