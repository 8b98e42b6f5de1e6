import Pegsat.Rule.Bounds
import Pegsat.Rule.Counts
import Pegsat.Rule.Design.Formula
import Pegsat.Rule.Known.Symmetry
/-! The claim `no_design`: one proof of loss for every choice of pegs in a region. -/
namespace Pegsat.Design

/-- The proof does not rest on this. It keeps a claim from being about no start at all by mistake. -/
def checkWording (q : Question) (pegs : Nat) (symmetry : List Isometry) (ending : End Loss) : Check Unit := do
  require (pegs ≤ q.pegs.length || ending matches .counting | .pagoda _)
    s!"it speaks of choosing {pegs} pegs among {q.pegs.length}"
  let region := CellSet.of q.pegs
  let dimensions := (q.pegs.headD []).length
  requireEach symmetry fun map => do
    require ((q.board.lattice?.map (map.keeps · dimensions)).getD (map.keepsBoard q.board dimensions))
      "a map of its symmetry is no rotation or reflection of the board"
    require (q.pegs.all (region.contains <| map.apply ·)) "a map of its symmetry moves the region"

/-- The pegs of the question are the region. -/
def check (q : Question) (pegs : Nat) (symmetry : List Isometry) : Loss → Check Unit
  | ⟨window, facts, ending⟩ => do
    require (0 < pegs) "it speaks of choosing no peg"
    checkWording q pegs symmetry ending
    let bare := require (window.isNone && facts.isEmpty) "a window or a fact stands before a rule that uses none"
    let numbered (check : Choice → Instance → Check Unit) :=
      Choice.pose q pegs symmetry window facts >>= fun posed => check posed.1 posed.2
    match ending with
    | .counting => bare >>= fun _ => Counting.check q pegs
    | .outOfReach cell => bare >>= fun _ => OutOfReach.check q cell (.nearest q.pegs pegs)
    | .noFinish => numbered fun _ => NoFinish.check
    | .pagoda weights => numbered fun c i => Pagoda.check i weights (c.heaviest weights)
    | .counts nodes => numbered fun c i => Counts.checkAgainst i (fun w => i.greatestFall w (c.heaviest w)) nodes
    | .refutation encoding lrat => numbered (·.checkRefutation · lrat encoding)
    | .relaxed loss => bare >>= fun _ => check q.relaxed pegs symmetry loss
    | _ => throw (.rejected "its proof ends with a rule that needs a fixed start")

theorem sound {q pegs symmetry loss start} (h : check q pegs symmetry loss = .ok ()) (wf : q.WellFormed)
    (design : IsDesign q.pegs pegs symmetry start) : Question.Lost { q with pegs := start } := by
  induction size : sizeOf loss using Nat.strongRecOn generalizing q loss with | _ _ ih =>
  obtain ⟨window, facts, ending⟩ := loss
  unfold check at h
  obtain ⟨_, some, h⟩ := bind_ok.1 h
  obtain ⟨_, -, h⟩ := bind_ok.1 h
  replace some : 0 < pegs := by simpa using some
  have numbered {check : Choice → Instance → Check Unit}
      (h : Choice.pose q pegs symmetry window facts >>= (fun posed => check posed.1 posed.2) = .ok ())
      (sound : ∀ {c i start}, check c i = .ok () → c.Admits start → Instance.WellFormed { i with start } →
        Instance.Lost { i with start }) : Question.Lost { q with pegs := start } := fun _ solved =>
    have ⟨_, posed, checked⟩ := bind_ok.1 h
    have ⟨_, _, admits, wf, solved⟩ := Choice.solved_of_pose posed wf some design solved
    sound checked admits wf _ solved
  match ending with
  | .counting =>
    have ⟨_, _, checked⟩ := bind_ok.1 h
    exact Counting.sound (by rw [← design.count] at checked; exact checked) (design.wellFormed wf some)
  | .outOfReach _ =>
    have ⟨_, _, checked⟩ := bind_ok.1 h
    exact OutOfReach.sound (q := { q with pegs := start }) (design.light wf.pegs_nodup) checked
      (design.wellFormed wf some)
  | .noFinish => exact numbered (check := fun _ => NoFinish.check) h fun h _ => NoFinish.sound h
  | .pagoda weights =>
    exact numbered (check := fun c i => Pagoda.check i weights (c.heaviest weights)) h fun h admits =>
      Pagoda.sound (admits.light _) h
  | .counts nodes =>
    exact numbered (check := fun c i => Counts.checkAgainst i (fun w => i.greatestFall w (c.heaviest w)) nodes) h
      fun h admits wf _ solved => Counts.checkAgainst_sound h
        ⟨wf.jumps_nodup, solved.isGame.allowed, fun _ => solved.cost_le wf (admits.light _)⟩
  | .refutation encoding lrat =>
    exact numbered (check := (·.checkRefutation · lrat encoding)) h Choice.checkRefutation_sound
  | .relaxed loss =>
    have ⟨_, _, checked⟩ := bind_ok.1 h
    exact fun game solved =>
      ih _ (by simp [← size]; omega) (q := q.relaxed) checked { wf with } design rfl game solved.relaxed

end Pegsat.Design
