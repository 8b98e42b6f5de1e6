import Verify.Describe
import Verify.Source
/-! Turns a certificate into a Lean file, with a theorem that Lean's kernel proves by running the checker. -/
namespace Verify
open Pegsat Std

def isTheoremName (name : String) : Bool :=
  name.front.isAlpha && name.all (fun c => c.isAlphanum || c == '_') && name.length ≤ 40

/-- With this prefix, no name is a keyword of Lean or is already in use. -/
def theoremName (name : String) : String := s!"Theorems.{name}"

/-- The kernel is thousands of times slower than the compiled checker, so larger files would take hours. -/
def mostTheoremBytes : Nat := 10000

private partial def hasRefutation : Loss → Bool
  | ⟨_, _, .refutation ..⟩ => true
  | ⟨_, _, .cases branches⟩ => branches.any (hasRefutation ·.2)
  | ⟨_, _, .closings branches⟩ => branches.any (hasRefutation ·.2)
  | ⟨_, _, .sweeps branches⟩ => branches.any (hasRefutation ·.2)
  | ⟨_, _, .islands islands⟩ => islands.any (·.loss.any hasRefutation)
  | ⟨_, _, .relaxed loss⟩ => hasRefutation loss
  | _ => false

/-- Why Lean's kernel cannot run the checker on a certificate of this many bytes, if it cannot. -/
def beyondKernel? (c : Certificate) (bytes : Nat) : Option String :=
  if c.loss.any hasRefutation then "Lean's kernel cannot run the check of a `refutation`"
  else if bytes > mostTheoremBytes then s!"it has {bytes} bytes, and the limit is {mostTheoremBytes}"
  else none

private def line (opening : String) (value : Format) : String :=
  (opening ++ Format.fill (.nest 4 (.line ++ value))).pretty (width := 108)

/-- `Statement.Holds`, written out. -/
private def proposition (problem : String) : Statement → Format
  | .winnable | .part _ true => s!"{problem}.Winnable"
  | .unwinnable => s!"¬ {problem}.Winnable"
  | .finishes cells =>
    s!"∀ cell, \{ {problem} with goal := .exactly [cell] }.Winnable ↔" ++ .line ++ "cell ∈ " ++ source cells
  | .fewest pegs => s!"∀ k, \{ {problem}.plain with goal := .atMost k }.Winnable ↔ {pegs} ≤ k"
  | .mostPegs pegs => s!"∀ k, \{ {problem}.plain with goal := .stuck k }.Winnable ↔ k ≤ {pegs}"
  | .longestSweep jumps => s!"∀ k, \{ {problem} with finalSweep := k }.Winnable ↔ k ≤ {jumps}"
  | .winningJumps jumps =>
    s!"∀ j, (∃ rest, {problem}.IsWonBy (j :: rest)) ↔" ++ .line ++ "j ∈ " ++ source jumps
  | .shortest least => s!"∀ m, \{ {problem} with maxMoves := some m }.Winnable ↔ {least} ≤ m"
  | .shortestBetween least most =>
    s!"(∀ m, \{ {problem} with maxMoves := some m }.Winnable → {least} ≤ m) ∧" ++ .line ++
      "∀ m ∈ (" ++ source most ++ s!" : Option Nat), \{ {problem} with maxMoves := some m }.Winnable"
  | .part given false => s!"¬ ∃ game, {problem}.IsWonBy game ∧" ++ .line ++ "Selects " ++ source given ++
      .line ++ s!"(pegsOn {problem}.pegs) game"
  | .noDesign pegs symmetry => s!"∀ start, IsDesign {problem}.pegs {pegs}" ++ .line ++ source symmetry ++
      " start →" ++ .line ++ s!"¬ \{ {problem} with pegs := start }.Winnable"
  | .leastArmy row pegs => s!"∃ kind, {problem}.board.lines = .lattice kind ∧" ++ .line ++
      s!"Army.IsLeast kind {row} " ++ source pegs

def theoremFile (name : String) (c : Certificate) : String :=
  let name := theoremName name
  let picture := match diagram c.problem with
    | [] => []
    | heading :: rows => [s!"/-- {heading}", "```"] ++ rows ++ ["```", "-/"]
  String.join <| List.map (· ++ "\n") <| List.flatten [
    ["import Pegsat",
      "/-! Written by `pegsat-verify`. The problem and the theorem are for reading; the rest is proof. -/",
      "namespace Pegsat", ""],
    picture,
    [s!"def {name}.problem : Problem where",
      line "  board.lines :=" (source c.problem.board.lines),
      line "  board.holes :=" (source c.problem.board.holes),
      line "  pegs :=" (source c.problem.pegs),
      line "  goal :=" (source c.problem.goal),
      line "  maxJumps :=" (source c.problem.maxJumps)],
    c.problem.maxMoves.toList.map (line "  maxMoves :=" <| source <| some ·),
    c.problem.moving.toList.map (line "  moving :=" <| source <| some ·),
    if c.problem.finalSweep == 0 then [] else
      [line "  finalSweep :=" (source c.problem.finalSweep), line "  swept :=" (source c.problem.swept)],
    if c.problem.marked.isEmpty then [] else [line "  marked :=" (source c.problem.marked)],
    ["",
      s!"noncomputable def {name}.certificate : Certificate where",
      s!"  problem := {name}.problem",
      line "  statement :=" (source c.statement),
      line "  solutions :=" (source c.solutions),
      line "  loss :=" (source c.loss),
      line "  smallerArmies :=" (source c.smallerArmies), "",
      line s!"theorem {name} :" (proposition s!"{name}.problem" c.statement ++ " :="),
      s!"  Pegsat.check_sound (c := {name}.certificate) (by decide +kernel)", "",
      "end Pegsat"]]

end Verify
