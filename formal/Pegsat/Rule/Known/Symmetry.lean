import Pegsat.Board
import Pegsat.Geometry.Isometry
/-! A symmetry of a board takes games to games. -/
namespace Pegsat

/-- On a board of listed lines, the map must be a rotation or a reflection of the square lattice. -/
def Isometry.keepsBoard (map : Isometry) (board : Board) (dimensions : Nat) : Bool :=
  let index := board.index
  map.keeps (board.lattice?.getD .square) dimensions &&
    board.holes.all (·.all fun hole => hole.length == dimensions && index.has (map.apply hole)) &&
    (board.lattice?.isSome || board.holes.any (·.all fun hole =>
      (board.lines.jumpsFrom hole).all fun j => j.source == j.target ||
        (board.lines.jumpsFrom (map.apply hole)).contains (j.map map.apply)))

variable {map : Isometry} {board : Board} {dimensions : Nat} {game : List (Jump Cell)} {pegs goal : List Cell}

private theorem keeps_jump {j : Jump Cell} (h : map.keepsBoard board dimensions) (allowed : board.Allows j)
    (moves : j.source ≠ j.target) (length : j.source.length = dimensions) :
    j.target.length = dimensions ∧ board.Allows (j.map map.apply) := by
  simp only [Isometry.keepsBoard, Bool.and_eq_true] at h
  obtain ⟨⟨keeps, holes⟩, lines⟩ := h
  have hole {c} (h : board.HasHole c) : board.HasHole (map.apply c) := by
    cases listed : board.holes
    · simp [Board.HasHole, listed]
    · simp [listed] at holes; exact (holes c (h _ listed)).2
  suffices _ ∧ board.lines.Has (j.map map.apply) from
    ⟨this.1, this.2, hole allowed.2.1, hole allowed.2.2.1, hole allowed.2.2.2⟩
  cases lattice : board.lattice? with
  | some kind =>
    have same := Board.lattice?_eq_some.1 lattice
    rw [lattice] at keeps
    exact same ▸ Isometry.keeps_lines keeps (same ▸ allowed.1) length
  | none =>
    cases listed : board.holes <;> simp [lattice, listed] at lines holes
    exact ⟨(holes _ (allowed.2.2.2 _ listed)).1,
      ((lines _ (allowed.2.1 _ listed) j allowed.1 rfl).resolve_left moves).1⟩

theorem Isometry.keeps_games (h : map.keepsBoard board dimensions)
    (lengths : ∀ c ∈ pegs, c.length = dimensions) (played : IsGame board.Allows (pegsOn pegs) game)
    (ends : after (pegsOn pegs) game = pegsOn goal) :
    ∃ image, IsGame board.Allows (pegsOn (pegs.map map.apply)) image ∧
      after (pegsOn (pegs.map map.apply)) image = pegsOn (goal.map map.apply) := by
  have start := isImage_pegsOn (region := (·.length = dimensions)) map.apply lengths
  have narrowed (p : Position Cell) (inside : ∀ c, p c → c.length = dimensions)
      (played : IsGame board.Allows p game) :
      IsGame (fun j => j.target.length = dimensions ∧ board.Allows (j.map map.apply)) p game := by
    clear ends start ‹IsGame _ (pegsOn pegs) game›
    induction game generalizing p with
    | nil => trivial
    | cons j rest ih =>
      have ⟨allowed, legal, later⟩ := played
      have kept := keeps_jump h allowed (fun same => legal.2.2.2 (same ▸ legal.2.1)) (inside _ legal.2.1)
      exact ⟨kept, legal,
        ih _ (fun c peg => (Jump.play_eq_true.1 peg).elim (· ▸ kept.1) (inside c ·.1)) later⟩
  simp only [Isometry.keepsBoard, Bool.and_eq_true] at h
  have ⟨played, image⟩ := (narrowed _ start.inside played).map start
    (fun _ _ => Isometry.injective h.1.1) fun _ => id
  exact ⟨_, played, funext fun c => Bool.eq_iff_iff.2 (by simp [image.pegs, ends])⟩

end Pegsat
