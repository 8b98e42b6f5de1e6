import Pegsat.Rule.Islands.Apart
import Pegsat.Rule.Window
/-! The check that each island keeps to its window, and that no two windows touch. -/
namespace Pegsat.Islands

/-- The board without the holes that no jump from `window` reaches, so that an island costs no more
time on a large board than on a small one. -/
def near (board : Board) (holes : Board.Index) (window : List Cell) : Board :=
  { board with holes := board.holes.map fun _ =>
      (window ++ (window.flatMap board.lines.jumpsFrom).map (·.target)).filter holes.has }

def requireApart (board : Board) (pegs : List Cell) (windows : List (List Cell)) : Check Unit := do
  let (holes, isPeg, taken) := (board.index, CellSet.of pegs, CellSet.of windows.flatten)
  requireEach windows fun window => do
    let (own, inside) := (window.filter isPeg.contains, CellSet.of window)
    require (!own.isEmpty) "an island has no peg"
    Window.check (near board holes window) own window
    requireEach window fun cell =>
      require ((board.lines.jumpsFrom cell).all fun j => inside.contains j.over || !taken.contains j.over)
        s!"two islands touch at {Cell.name cell}"
  require (areDistinct windows.flatten) "two islands overlap"
  requireEach pegs fun peg => require (taken.contains peg) s!"the peg on {Cell.name peg} is on no island"

variable {board : Board} {pegs window : List Cell} {windows : List (List Cell)} {game : List (Jump Cell)}

private theorem check_of_near (h : Window.check (near board board.index window) pegs window = .ok ()) :
    Window.check board pegs window = .ok () := by
  have hole c : (near board board.index window).HasHole c → board.HasHole c := by
    cases listed : board.holes
    · simp [Board.HasHole, listed]
    · intro h; exact Board.index_has.1 (List.mem_filter.1 (h _ (by rw [near, listed]; rfl))).2
  have target (j : Jump Cell) (_ : board.lines.Has j) (_ : j.source ∈ window) (_ : board.HasHole j.target) :
      (near board board.index window).HasHole j.target := by
    simp only [Board.HasHole, near, Option.mem_def, Option.map_eq_some_iff]
    rintro _ ⟨_, _, rfl⟩
    simp; grind
  have lines : (near board board.index window).lines = board.lines := rfl
  simp [Window.check, Board.lattice?, lines, ← Bool.not_eq_true] at h ⊢
  have ⟨kind, lattice, sorted, holds, holes, sized, closed⟩ := h
  refine ⟨kind, lattice, sorted, holds, fun c mem => hole c (holes c mem), sized,
    fun c mem j line source => ?_⟩
  have := closed c mem j line source
  have := target j line (source ▸ mem)
  grind

theorem pegsOn_filter : pegsOn (window.filter (CellSet.of pegs).contains) = only window (pegsOn pegs) := by
  funext c; simp [pegsOn, only]

private theorem eq_of_nodup (h : windows.flatten.Nodup) :
    ∀ v ∈ windows, ∀ w ∈ windows, ∀ c ∈ v, c ∈ w → v = w := by
  induction windows with
  | nil => simp
  | cons u rest ih =>
    have ⟨_, others, apart⟩ := List.nodup_append.1 h
    have := ih others
    have outside w (listed : w ∈ rest) c (inside : c ∈ w) : c ∉ u :=
      fun here => apart c here c (List.mem_flatten.2 ⟨w, listed, inside⟩) rfl
    clear h ih apart; grind

/-- In each window a game of its own was played, which has left a peg. -/
theorem requireApart_sound (h : requireApart board pegs windows = .ok ())
    (played : IsGame board.Allows (pegsOn pegs) game) :
    windows.flatten.Nodup ∧ Covers windows (after (pegsOn pegs) game) ∧ ∀ w ∈ windows,
      (∃ c ∈ w, after (pegsOn pegs) game c) ∧
      ∃ own, IsGame (Board.Allows ⟨board.lines, some w⟩) (only w (pegsOn pegs)) own ∧
        own.length ≤ game.length ∧ after (only w (pegsOn pegs)) own = only w (after (pegsOn pegs) game) := by
  simp [requireApart, ← Bool.not_eq_true] at h
  obtain ⟨each, distinct, covers⟩ := h
  have distinct := nodup_of_areDistinct distinct
  have apart : Apart board.Allows windows :=
    ⟨eq_of_nodup distinct, fun v mine w other j allowed source over =>
      ((each v mine).2.2 _ source j allowed.1 rfl).resolve_right fun free => free w other over⟩
  have confined w (listed : w ∈ windows) : Confines board.Allows w (pegsOn pegs) := fun own played =>
    Window.sound (check_of_near (each w listed).2.1) (fun _ => id) (fun _ _ => Int.le_refl _)
      (distinct.sublist (List.filter_sublist.trans (List.sublist_flatten_of_mem listed)))
      (pegsOn_filter ▸ played)
  have ⟨covers, games⟩ := apart.games (by simpa [Covers] using covers) confined played
  refine ⟨distinct, covers, fun w listed => ?_⟩
  have ⟨own, played, short, ends⟩ := games w listed
  refine ⟨?_, own, played.mono fun j mem allowed => ⟨allowed.1, ?_⟩, short, ends⟩
  · have := exists_peg_after (game := own) (p := only w (pegsOn pegs))
      (by simpa [only] using (each w listed).1)
    simpa [ends, only] using this
  · simpa [Board.HasHole, Jump.cells] using confined w listed own played j mem

end Pegsat.Islands
