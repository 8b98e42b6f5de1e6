import Pegsat.Rule.Design.Choice
import Pegsat.Rule.Refutation
/-! A formula in which the solver chooses the start. -/
namespace Pegsat.Choice
open Refutation

def chooseStart (c : Choice) (cells : Nat) : Build Play (Array Lit) := do
  let region := Std.HashSet.ofList c.region
  let pegs ← tabulate cells fun k _ => if k ∈ region then fresh (·.start k) else pure .no
  addEach (c.ties.filter fun tie => tie.1 != tie.2) fun tie => [-Lit.get pegs tie.1, Lit.get pegs tie.2]
  let literals := c.region.map (Lit.get pegs)
  atMost (literals.map (·, 1)) c.pegs
  atLeast literals c.pegs
  pure pegs

/-- Of the start of its instance, an encoding that is given the first literals needs only the size. -/
def checkRefutation (c : Choice) (i : Instance) (lrat : Numbers) (encoding : Encoding) : Check Unit :=
  let i := { i with start := c.region.take c.pegs }
  match encoding with
  | .sequential => refute lrat (c.chooseStart i.cells.size >>= sequential i).formula?
  | .parallel => refute lrat (c.chooseStart i.cells.size >>= parallel i).formula?
  | .move => refute lrat (c.chooseStart i.cells.size >>= Move.encode i).formula?
  | .event => throw (.rejected "the event encoding needs a fixed start")

variable {c : Choice} {i : Instance} {start : List Nat}

private theorem ensures_chooseStart {a rounds} (admits : c.Admits i.start) (wf : i.WellFormed) :
    (c.chooseStart i.cells.size).Ensures ⟨pegsOn i.start, rounds⟩ a (Shows i a · (pegsOn i.start)) := by
  simp only [chooseStart, ensures_bind, ensures_pure]
  refine ensures_tabulate (fun k l => l.holds a = pegsOn i.start k) (fun k _ _ _ => ?_) fun pegs fits => ?_
  · split
    · exact fun _ => Bool.eq_iff_iff.2
    next outside => simpa [pegsOn] using mt (admits.within ·) (by simpa using outside)
  have shows k : (Lit.get pegs k).holds a = pegsOn i.start k := by
    by_cases lt : k < i.cells.size
    · exact fits.getD lt
    · simpa [Lit.get, fits.1, lt, pegsOn] using mt (wf.start_lt k) lt
  have count : (c.region.map (Lit.get pegs)).countP (·.holds a) = c.pegs := by
    rw [← admits.count, ← (perm_filter_pegsOn admits.region_nodup admits.distinct admits.within).length_eq,
      List.countP_map, ← List.countP_eq_length_filter]
    exact List.countP_congr fun k _ => by simp only [Function.comp, shows]
  refine ensures_addEach (fun tie listed => ?_) <| ensures_atMost (by rw [load_units, count]; omega) <|
    ensures_atLeast (by omega) fun k _ => shows k
  have := admits.tied tie (List.mem_filter.1 listed).1
  simp [shows, pegsOn]; grind

theorem checkRefutation_sound {lrat encoding} (h : c.checkRefutation i lrat encoding = .ok ())
    (admits : c.Admits start) (wf : Instance.WellFormed { i with start }) : Instance.Lost { i with start } := by
  intro game solved
  have size : (c.region.take c.pegs).length = start.length := by
    have := length_le_of_subset admits.distinct admits.within
    simp [← admits.count, this]
  have same : sequential { i with start := c.region.take c.pegs } = sequential { i with start } ∧
      parallel { i with start := c.region.take c.pegs } = parallel { i with start } ∧
      Move.encode { i with start := c.region.take c.pegs } = Move.encode { i with start } := by
    have next now : Move.Progress.next now { i with start := c.region.take c.pegs } =
        now.next { i with start } := by
      funext _ _; simp only [Move.Progress.next, Instance.fewestJumps, size]; rfl
    refine ⟨?_, ?_, ?_⟩ <;> funext _ <;>
      simp only [sequential, parallel, timeline, keepOrder, Move.encode, next, requireGoal,
        Instance.mostMoves, Instance.mostJumps, Instance.fewestJumps, size] <;>
      rfl
  have model {encode : Array Lit → Build Play Unit}
      (complete : ∃ rounds, ∀ a first, Shows { i with start } a first (pegsOn start) →
        (encode first).Ensures ⟨pegsOn start, rounds⟩ a fun _ => True)
      f (built : (c.chooseStart i.cells.size >>= encode).formula? = some f) : ∃ a, f.Holds a :=
    complete.elim fun _ h => Build.Ensures.has_model
      (fun a => ensures_bind.2 <| Build.weaken _ (ensures_chooseStart admits wf) (h a)) built
  cases encoding <;> simp only [checkRefutation, same, throw_ok] at h
  · exact refute_sound h (model (sequential_complete wf solved))
  · exact refute_sound h (model (parallel_complete wf solved))
  · exact refute_sound h (model (Move.complete wf solved))

end Pegsat.Choice
