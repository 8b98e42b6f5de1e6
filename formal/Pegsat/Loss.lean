import Pegsat.Rule.Automaton
import Pegsat.Rule.Bounds
import Pegsat.Rule.Cases
import Pegsat.Rule.Closings
import Pegsat.Rule.Counts
import Pegsat.Rule.Games
import Pegsat.Rule.Islands
import Pegsat.Rule.Known
import Pegsat.Rule.LastJump
import Pegsat.Rule.MoveSearch
import Pegsat.Rule.Refutation
import Pegsat.Rule.Search
import Pegsat.Rule.Sweeps
import Pegsat.Rule.Trees
/-! The walk over a proof of loss. -/
namespace Pegsat

def End.usesInstance : End Loss → Bool
  | .noFinish | .pagoda _ | .counts _ | .refutation .. | .search _ | .trees _ | .regions | .moveSearch _ => true
  | .cases branches => Cases.splitsByFinish (branches.map (·.1))
  | _ => false

/-- Checks a proof of loss, given the cases that are refuted already, and returns them with its own. -/
abbrev Refuter := Known → Question → Loss → Check Known

def Refuter.each (refute : Refuter) (known : Known) : List (Question × Loss) → Check Known
  | [] => pure known
  | (q, loss) :: rest => do refute.each ((← refute known q loss).note q) rest

def Cases.pose (q : Question) : List (Condition × Loss) → Check (List (Question × Loss))
  | [] => pure []
  | (condition, loss) :: rest => do pure ((← q.given condition, loss) :: (← Cases.pose q rest))

/-- Checks the top node of a proof, and leaves those below it to `refute`. -/
def Refuter.node (refute : Refuter) : Refuter := fun known q ⟨window, facts, ending⟩ => do
  require q.isWellFormed "there is no peg, or a cell is listed twice"
  require (ending.usesInstance || window.isNone && facts.isEmpty)
    "a window or a fact stands before a rule that uses none"
  let leaf (check : Check Unit) := (fun _ => known) <$> check
  let numbered (check : Instance → Check Unit) := leaf (Instance.of q window facts >>= check)
  match ending with
  | .counting => leaf (Counting.check q)
  | .colouring => leaf (require (Colouring.refutes q) "the colourings are silent")
  | .outOfReach cell => leaf (OutOfReach.check q cell)
  | .automaton automaton => leaf (Automaton.check q automaton)
  | .lastJump automaton bar => leaf (LastJump.check q automaton bar)
  | .known map => leaf (known.check q map)
  | .games => leaf (Games.check q)
  | .noFinish => numbered NoFinish.check
  | .pagoda weights => numbered (Pagoda.check · weights)
  | .counts nodes => numbered (Counts.check · nodes)
  | .refutation encoding lrat => numbered (Refutation.check · encoding lrat)
  | .search search => numbered (Search.check · search)
  | .trees trees => numbered (Trees.check · trees)
  | .regions => numbered Regions.check
  | .moveSearch search => numbered (MoveSearch.check · search)
  | .relaxed loss => refute known q.relaxed loss
  | .cases branches => do
    Cases.checkCover q window facts (branches.map (·.1))
    refute.each known (← Cases.pose q branches)
  | .closings branches => do refute.each known (← Closings.split q branches)
  | .sweeps branches => do refute.each known (← Sweeps.split q branches)
  -- What is known on one board says nothing about another.
  | .islands islands => leaf do
    requireEach (← Islands.split q islands) fun (part, loss) => (fun _ => ()) <$> refute .nothing part loss

def refuteWithin : (depth : Nat) → Refuter
  | 0 => fun _ _ _ => throw (.rejected "the cases are nested too deeply")
  | depth + 1 => fun known q loss => Refuter.node (refuteWithin depth) known q loss

def Loss.check (q : Question) (loss : Loss) : Check Unit := (fun _ => ()) <$> refuteWithin 200 .nothing q loss

def Refuter.IsSound (refute : Refuter) : Prop := ∀ {known q loss more},
  refute known q loss = .ok more → known.Holds q.board → q.WellFormed ∧ q.Lost ∧ more.Holds q.board

variable {refute : Refuter} {q : Question} {parts : List (Question × Loss)}

private theorem Refuter.IsSound.each {known more board} (sound : refute.IsSound)
    (h : refute.each known parts = .ok more) (holds : known.Holds board)
    (same : ∀ part ∈ parts, part.1.board = board) : (∀ part ∈ parts, part.1.Lost) ∧ more.Holds board := by
  induction parts generalizing known with
  | nil => simp_all [Refuter.each]
  | cons part rest ih =>
    obtain ⟨rfl, same⟩ := List.forall_mem_cons.1 same
    have ⟨_, first, others⟩ := bind_ok.1 h
    have ⟨wf, lost, holds⟩ := sound first holds
    have ⟨all, holds⟩ := ih others (holds.note wf lost) same
    exact ⟨List.forall_mem_cons.2 ⟨lost, all⟩, holds⟩

private theorem Cases.pose_ok {branches} (h : Cases.pose q branches = .ok parts) :
    (∀ part ∈ parts, part.1.board = q.board) ∧
      ∀ condition ∈ branches.map (·.1), ∃ part ∈ parts, q.given condition = .ok part.1 := by
  induction branches generalizing parts with
  | nil => simp_all [Cases.pose]
  | cons branch rest ih =>
    simp only [Cases.pose, bind_ok, pure_ok] at h
    obtain ⟨narrowed, given, others, posed, rfl⟩ := h
    have ⟨boards, all⟩ := ih posed
    exact ⟨List.forall_mem_cons.2 ⟨Question.board_given given, boards⟩, List.forall_mem_cons.2
      ⟨⟨_, List.mem_cons_self, given⟩, fun c h => (all c h).imp fun _ h => ⟨.tail _ h.1, h.2⟩⟩⟩

private theorem lost_of_instance {window facts} {check : Instance → Check Unit}
    (h : Instance.of q window facts >>= check = .ok ()) (wf : q.WellFormed)
    (sound : ∀ {i}, check i = .ok () → i.WellFormed → i.Lost) : q.Lost := fun _ solved =>
  have ⟨_, posed, checked⟩ := bind_ok.1 h
  have ⟨_, _, _, m⟩ := Instance.mirrors_of posed wf solved
  sound checked m.wellFormed _ m.solved

private theorem Refuter.IsSound.node (sound : refute.IsSound) : Refuter.IsSound refute.node := by
  intro known q ⟨window, facts, ending⟩ more h holds
  obtain ⟨_, wf, h⟩ := bind_ok.1 h
  obtain ⟨_, -, h⟩ := bind_ok.1 h
  replace wf := Question.wellFormed_of (require_ok.1 wf)
  refine ⟨wf, ?_⟩
  cases ending
  case cases branches =>
    have ⟨_, cover, h⟩ := bind_ok.1 h
    have ⟨parts, posed, h⟩ := bind_ok.1 h
    have ⟨boards, all⟩ := Cases.pose_ok posed
    refine (sound.each h holds boards).imp_left fun lost game solved => ?_
    have ⟨game, solved, condition, among, selected⟩ := Cases.sound cover wf solved
    have ⟨part, among, given⟩ := all condition among
    exact lost part among _ (solved.given wf.pegs_nodup given selected).1
  case closings branches =>
    have ⟨parts, posed, h⟩ := bind_ok.1 h
    exact (sound.each h holds (Closings.same_board posed)).imp_left (Closings.sound posed wf)
  case sweeps branches =>
    have ⟨parts, posed, h⟩ := bind_ok.1 h
    exact (sound.each h holds (Sweeps.same_board posed)).imp_left (Sweeps.sound posed wf)
  case relaxed loss =>
    exact (sound (q := q.relaxed) h holds).2.imp_left fun lost game solved => lost game solved.relaxed
  all_goals obtain ⟨_, checked, rfl⟩ := map_ok.1 h; refine ⟨?_, holds⟩
  case counting => exact Counting.sound checked wf
  case colouring => exact Colouring.sound (require_ok.1 checked) wf
  case outOfReach => exact OutOfReach.sound (fun _ _ => Int.le_refl _) checked wf
  case automaton => exact Automaton.sound checked wf
  case lastJump => exact LastJump.sound checked wf
  case known => exact Known.sound checked holds wf
  case games => exact Games.sound checked wf
  case noFinish => exact lost_of_instance checked wf NoFinish.sound
  case pagoda => exact lost_of_instance checked wf (Pagoda.sound (Int.le_refl _))
  case counts => exact lost_of_instance checked wf Counts.sound
  case refutation => exact lost_of_instance checked wf Refutation.sound
  case search => exact lost_of_instance checked wf Search.sound
  case trees => exact lost_of_instance checked wf Trees.sound
  case regions => exact lost_of_instance checked wf Regions.sound
  case moveSearch => exact lost_of_instance checked wf MoveSearch.sound
  case islands =>
    have ⟨parts, posed, each⟩ := bind_ok.1 checked
    refine Islands.sound posed wf fun part among => ?_
    have ⟨_, refuted, _⟩ := map_ok.1 (requireEach_ok.1 each part among)
    exact (sound refuted Known.holds_nothing).2.1

theorem Loss.sound {loss} (h : Loss.check q loss = .ok ()) : q.Lost := by
  have sound depth : Refuter.IsSound (refuteWithin depth) := by
    induction depth with
    | zero => intro _ _ _ _ h; simp [refuteWithin] at h
    | succ depth ih => exact @Refuter.IsSound.node (refuteWithin depth) ih
  have ⟨_, refuted, _⟩ := map_ok.1 h
  exact (sound _ refuted Known.holds_nothing).2.1

end Pegsat
