import Pegsat.Rule.Refutation.Move.Opening
import Pegsat.Rule.Refutation.Move.Order
import Pegsat.Rule.Refutation.Timeline
/-! The encoding `move-1`: one step for each move, and a counter of the moves that open no region.
Round 0 of the witness is the free run of the peg that is moving, and each later round is a move. -/
namespace Pegsat.Refutation.Move

structure Progress where
  pegs : Array Lit
  wasBusy : Lit := .yes
  untouched : List (List Nat × Lit)
  wasted : List Lit := []
  steps : List (Nat × Step) := []

def stepAt (tracks : Tracks) (before : Array Lit) (t : Nat) : Build Play Step :=
  step tracks before (·.rounds.getD t []) fun w => after w.start (w.rounds.take (t + 1)).flatten

def goOn (tracks : Tracks) (start : Array Lit) (regions : List (List Nat)) : Option Nat → Build Play Progress
  | none => pure { pegs := start, untouched := regions.map (·, .yes) }
  | some cell => do
    let free ← stepAt tracks start 0
    add [-free.busy, pick free.starts cell]
    pure { pegs := free.pegs, untouched := regions.map (·, .yes), steps := [(0, free)] }

/-- None of the first `t` moves begins in the region. -/
def IsUntouched (rounds : Rounds) (t : Nat) (region : List Nat) : Prop :=
  ∀ k < t, ¬ BeginsIn region (rounds.getD (k + 1) [])

def Progress.next (now : Progress) (tracks : Tracks) (t : Nat) : Build Play Progress := do
  let s ← stepAt tracks now.pegs (t + 1)
  add [-s.busy, now.wasBusy]
  let opened ← s.openRegions (·.rounds.getD (t + 1) []) (IsUntouched ·.rounds t) now.untouched
  pure ⟨s.pegs, s.busy, opened.2, now.wasted ++ [opened.1], now.steps ++ [(t + 1, s)]⟩

/-- Writes no formula at all. -/
def giveUp {W : Type} : Build W Unit := ⟨fun _ => none, fun _ _ _ => True, fun _ _ => trivial, nofun⟩

def encode (i : Instance) (start : Array Lit) : Build Play Unit :=
  let tracks := Tracks.of i.cells.size i.jumps
  if !tracks.isSound then giveUp else do
    let last ← fold (.range i.mostMoves) (← goOn tracks start i.regions i.moving) (·.next tracks)
    requireGoal i last.pegs
    addEach last.untouched fun pair => [-pair.2]
    (if i.regions.length ≤ i.mostMoves then atMost (last.wasted.map (·, 1)) (i.mostMoves - i.regions.length)
      else add [])
    each last.steps fun s => s.2.order tracks (·.rounds.getD s.1 [])
    keepToBudgets i (last.steps.flatMap (·.2.plays))

/-- What is known after `t` moves. -/
private structure Progress.Means (now : Progress) (a : Assignment) (i : Instance) (tracks : Tracks)
    (rounds : Rounds) (t : Nat) : Prop where
  pegs : Shows i a now.pegs (rounds.position i (t + 1))
  wasBusy : t + 1 < rounds.length → now.wasBusy.holds a
  marks : Marks a i now.untouched (IsUntouched rounds t)
  full : ∀ region ∈ i.regions, IsUntouched rounds t region → IsFull (rounds.position i (t + 1)) region
  count : now.wasted.countP (·.holds a) + i.regions.length ≤ t + now.untouched.countP (·.2.holds a)
  steps : ∀ s ∈ now.steps, s.2.Means a i tracks (rounds.position i s.1) (rounds.getD s.1 [])
  played : (selected a (now.steps.flatMap (·.2.plays))).Perm (rounds.take (t + 1)).flatten

variable {a : Assignment} {i : Instance} {tracks : Tracks} {game free : Run} {paid : Rounds} {start : Array Lit}

private theorem chain_at (solved : i.IsSolvedBy game) (cut : IsCut i.moving game free paid) (t) :
    IsChain i.jumps (Rounds.position (free :: paid) i t) ((free :: paid).getD t []) := by
  have played : IsGame _ _ (free :: paid).flatten := cut.whole ▸ solved.isGame
  rw [← (free :: paid).take_append_drop (t + 1), List.flatten_append, Rounds.take_succ] at played
  refine ⟨(isGame_append.1 (isGame_append.1 played).1).2, ?_⟩
  cases t with
  | zero => exact cut.goesOn.elim (fun none => ⟨0, by simp [none, IsRun]⟩) (·.imp fun _ => And.right)
  | succ t =>
    rw [List.getD_cons_succ, List.getD_eq_getElem?_getD]
    cases h : paid[t]? with
    | none => exact ⟨0, trivial⟩
    | some move => exact (cut.areMoves _ (List.mem_of_getElem? h)).2

private theorem ensures_stepAt {t} (fit : tracks.Fit i) (solved : i.IsSolvedBy game)
    (cut : IsCut i.moving game free paid) (shows : Shows i a start (Rounds.position (free :: paid) i t)) :
    (stepAt tracks start t).Ensures ⟨pegsOn i.start, free :: paid⟩ a
      (·.Means a i tracks (Rounds.position (free :: paid) i t) ((free :: paid).getD t [])) :=
  Move.ensures_step (run := fun w : Play => w.rounds.getD t []) fit (chain_at solved cut t) shows
    (Rounds.position_succ t)

private theorem ensures_goOn (fit : tracks.Fit i) (solved : i.IsSolvedBy game)
    (cut : IsCut i.moving game free paid) (shows : Shows i a start (pegsOn i.start)) :
    (goOn tracks start i.regions i.moving).Ensures ⟨pegsOn i.start, free :: paid⟩ a
      (·.Means a i tracks (free :: paid) 0) := by
  have position : Rounds.position (free :: paid) i (0 + 1) = after (pegsOn i.start) free := by
    simp [Rounds.position]
  have marks : Marks a i (i.regions.map (·, .yes)) (IsUntouched (free :: paid) 0) :=
    ⟨by simp [Function.comp_def], List.forall_mem_map.2 (by simp [IsUntouched])⟩
  have full region mem := position ▸ ((solved.regions.2 region mem).begun cut solved.isGame).1
  have goesOn := cut.goesOn
  cases moving : i.moving with
  | none =>
    obtain rfl : free = [] := by simpa [moving] using goesOn
    exact ⟨shows, fun _ => Lit.holds_yes, marks, fun _ mem _ => full _ mem, by simp [Function.comp_def],
      nofun, .refl _⟩
  | some cell =>
    refine ensures_bind.2 <| Build.weaken _ (ensures_stepAt (t := 0) fit solved cut shows) fun s m => ⟨?_,
      position ▸ m.pegs, fun _ => Lit.holds_yes, marks, fun _ mem _ => full _ mem, by simp [Function.comp_def],
      List.forall_mem_singleton.2 m, by simpa using m.plays.perm m.chain.nodup⟩
    cases free with
    | nil => simpa using .inl (by simpa using m.busy)
    | cons j rest =>
      have run : IsRun cell (j :: rest) := by simpa [moving] using goesOn
      simp [(holds_pick m.starts cell).2 ⟨j, rfl, run.1⟩]

private theorem ensures_next {now : Progress} {t} (fit : tracks.Fit i) (solved : i.IsSolvedBy game)
    (cut : IsCut i.moving game free paid) (h : now.Means a i tracks (free :: paid) t) :
    (now.next tracks t).Ensures ⟨pegsOn i.start, free :: paid⟩ a
      (·.Means a i tracks (free :: paid) (t + 1)) := by
  simp only [Progress.next, ensures_bind, ensures_add, ensures_pure]
  refine Build.weaken _ (ensures_stepAt fit solved cut h.pegs) fun s m => ?_
  have busy : s.busy.holds a ↔ t < paid.length := by
    rw [m.busy]
    by_cases more : t < paid.length <;> simp [more]
    exact (cut.areMoves _ (List.getElem_mem _)).1
  have later region : IsUntouched (free :: paid) (t + 1) region ↔
      IsUntouched (free :: paid) t region ∧ ¬ BeginsIn region ((free :: paid).getD (t + 1) []) :=
    Nat.forall_lt_succ_right
  have played := (h.played.append (m.plays.perm m.chain.nodup)).trans (.of_eq (Rounds.take_succ _).symm)
  have whole k (mem : k ∈ (free :: paid).getD (t + 1) []) : k ∈ game := by
    rw [cut.whole, ← List.flatten_cons, ← (free :: paid).take_append_drop (t + 2), List.flatten_append,
      Rounds.take_succ]
    exact List.mem_append_left _ (List.mem_append_right _ mem)
  have full region mem untouched outside := ((h.full region mem untouched).passed m.chain.isGame
    (IsClosed.subset (solved.regions.2 region mem).closed whole) outside (.inr m.chain.isRun)).1
  refine ⟨by have := h.wasBusy; simp at this ⊢; grind only, Build.weaken _
    (ensures_openRegions (run := fun w : Play => w.rounds.getD (t + 1) []) m (areApart_of_nodup solved.regions.1)
      h.marks fun region mem untouched outside c inside =>
      ⟨fit.wellFormed.start_lt c ((solved.regions.2 region mem).full c inside),
        full region mem untouched outside c inside⟩) fun opened ⟨marks, count⟩ => ?_⟩
  refine ⟨Rounds.position_succ _ ▸ m.pegs, fun more => busy.2 (by simp at more; omega),
    ⟨marks.regions, fun pair mem => (marks.means pair mem).trans (later _).symm⟩,
    fun region mem untouched => Rounds.position_succ _ ▸ ((later _).1 untouched).elim (full region mem), ?_,
    List.forall_mem_append.2 ⟨h.steps, List.forall_mem_singleton.2 m⟩, by simpa [selected] using played⟩
  have := h.count
  simp only [List.countP_append]; omega

theorem complete (wf : i.WellFormed) (solved : i.IsSolvedBy game) :
    ∃ rounds, ∀ a start, Shows i a start (pegsOn i.start) →
      (encode i start).Ensures ⟨pegsOn i.start, rounds⟩ a fun _ => True := by
  have ⟨free, paid, cut⟩ := exists_cut i.moving game
  have few := cut.count ▸ solved.moves_le wf
  refine ⟨free :: paid, fun a start shows => ?_⟩
  simp only [encode]; split
  · trivial
  next sound =>
  have fit := Tracks.fit wf (by simpa using sound)
  simp only [ensures_bind]
  refine Build.weaken _ (ensures_goOn fit solved cut shows) fun first begin =>
    ensures_fold_range (fun t now => now.Means a i _ (free :: paid) t) begin
      (fun _ _ _ => ensures_next fit solved cut) fun last h => ?_
  have whole : ((free :: paid).take (i.mostMoves + 1)).flatten = game := by
    rw [List.take_of_length_le (by simpa), cut.whole]; rfl
  have opened pair (mem : pair ∈ last.untouched) : ¬ pair.2.holds a := fun holds => by
    have ⟨_, among, begins⟩ :=
      ((solved.regions.2 _ (h.marks.regions ▸ List.mem_map_of_mem mem)).begun cut solved.isGame).2
    obtain ⟨k, lt, rfl⟩ := List.getElem_of_mem among
    exact (h.marks.means pair mem).1 holds k (by omega) (by simpa [lt])
  have count := h.count
  rw [List.countP_eq_zero.2 opened] at count
  refine ensures_requireGoal wf h.pegs (by rw [Rounds.position, whole]; exact solved.goal) <|
    ensures_addEach (fun pair mem => by simpa using opened pair mem) ?_
  rw [if_pos (by omega)]
  exact ensures_atMost (by rw [load_units]; omega) <|
    ensures_each (fun s mem => ensures_order (run := fun w : Play => w.rounds.getD s.1 []) fit
      (h.steps s mem)) <|
    ensures_keepToBudgets solved (whole ▸ h.played) trivial

end Pegsat.Refutation.Move
