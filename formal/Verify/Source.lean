import Pegsat.Proof
/-! Writes a certificate as Lean source. -/
namespace Verify
open Pegsat Std

class Source (α : Type) where
  source : α → Format

export Source (source)

private def items {α} (opening : String) (write : α → Format) (values : List α) : Format :=
  .bracketFill opening (.joinSep (values.map write) ("," ++ .line)) "]"

/-- A constructor with its arguments, in parentheses. -/
private def make (name : String) (arguments : List Format := []) : Format :=
  if arguments.isEmpty then name else .fill (.nest 2 ("(" ++ name ++ .prefixJoin .line arguments ++ ")"))

private def tuple (opening closing : String) (fields : List Format) : Format :=
  .bracketFill opening (.joinSep fields ("," ++ .line)) closing

private def anonymous : List Format → Format := tuple "⟨" "⟩"

variable {α β : Type} [Source α] [Source β]

instance : Source Nat := ⟨(toString ·)⟩
instance : Source Int := ⟨(toString ·)⟩
instance : Source Bool := ⟨(toString ·)⟩
instance : Source (List α) := ⟨items "[" source⟩
instance : Source (Array α) := ⟨(items "#[" source ·.toList)⟩
instance : Source (α × β) := ⟨fun (a, b) => tuple "(" ")" [source a, source b]⟩
instance : Source (Option α) := ⟨fun | none => "none" | some value => make "some" [source value]⟩
instance : Source Cell := ⟨(toString ·)⟩
instance : Source (Jump Cell) := ⟨fun j => s!"⟨{j.source}, {j.over}, {j.target}⟩"⟩

instance : Source Lines where source
  | .lattice .square => "(.lattice .square)"
  | .lattice .triangular => "(.lattice .triangular)"
  | .lattice .diagonal => "(.lattice .diagonal)"
  | .listed lines => make ".listed" [items "[" (fun (a, b, c) => s!"({a}, {b}, {c})") lines]
  | .graph edges => make ".graph" [source edges]

instance : Source Goal where source
  | .atMost pegs => make ".atMost" [source pegs]
  | .exactly cells => make ".exactly" [source cells]
  | .cover cells => make ".cover" [source cells]
  | .stuck pegs => make ".stuck" [source pegs]

instance : Source Condition where source
  | .finish cells => make ".finish" [source cells]
  | .opening jumps => make ".opening" [source jumps]
  | .postponed jump => make ".postponed" [source jump]
  | .fate cell isTaken => make ".fate" [source cell, source isTaken]

instance : Source Isometry := ⟨fun map => anonymous [source map.axes, source map.shift]⟩

instance : Source Statement where source
  | .winnable => ".winnable"
  | .unwinnable => ".unwinnable"
  | .finishes cells => make ".finishes" [source cells]
  | .fewest pegs => make ".fewest" [source pegs]
  | .mostPegs pegs => make ".mostPegs" [source pegs]
  | .longestSweep jumps => make ".longestSweep" [source jumps]
  | .winningJumps jumps => make ".winningJumps" [source jumps]
  | .shortest moves => make ".shortest" [source moves]
  | .shortestBetween least most => make ".shortestBetween" [source least, source most]
  | .part given solved => make ".part" [source given, source solved]
  | .noDesign pegs symmetry => make ".noDesign" [source pegs, source symmetry]
  | .leastArmy row pegs => make ".leastArmy" [source row, source pegs]

instance : Source Trees where
  source t := anonymous [source t.marked, source t.helpers, source t.prices, source t.count, source t.list]

instance : Source Fact where source
  | .colouring => ".colouring"
  | .parity cells => make ".parity" [source cells]
  | .pagoda weights => make ".pagoda" [source weights]
  | .budget weights => make ".budget" [source weights]
  | .arrivals cell most weights => make ".arrivals" [source cell, source most, source weights]
  | .trees trees => make ".trees" [source trees]
  | .regions regions => make ".regions" [source regions]

instance : Source Count where source
  | .split jump most => make ".split" [source jump, source most]
  | .pagoda weights => make ".pagoda" [source weights]

instance : Source SmallerArmies := ⟨fun s => anonymous [source s.radius, source s.counts]⟩

instance : Source Encoding where source
  | .sequential => ".sequential"
  | .parallel => ".parallel"
  | .event => ".event"
  | .move => ".move"

instance : Source Side := ⟨fun s => anonymous [source s.guards, source s.layers, source s.positions]⟩
instance : Source MoveGuard := ⟨fun g => anonymous [source g.cells, source g.regions]⟩
instance : Source Automaton := ⟨fun a => anonymous [source a.next, source a.accepting]⟩

private def endSource [Source Loss] : End Loss → Format
  | .counting => ".counting"
  | .colouring => ".colouring"
  | .noFinish => ".noFinish"
  | .outOfReach cell => make ".outOfReach" [source cell]
  | .automaton automaton => make ".automaton" [source automaton]
  | .lastJump automaton bar => make ".lastJump" [source automaton, source bar]
  | .pagoda weights => make ".pagoda" [source weights]
  | .counts nodes => make ".counts" [source nodes]
  | .refutation encoding lrat => make ".refutation" [source encoding, source lrat]
  | .search s =>
    make ".search" [anonymous [source s.symmetries, source s.stranding, source s.forward, source s.backward]]
  | .trees trees => make ".trees" [source trees]
  | .regions => ".regions"
  | .moveSearch s =>
    make ".moveSearch" [anonymous [source s.symmetries, source s.regions, source s.unit, source s.guards]]
  | .relaxed loss => make ".relaxed" [source loss]
  | .cases branches => make ".cases" [source branches]
  | .closings branches => make ".closings" [source branches]
  | .games => make ".games"
  | .sweeps branches => make ".sweeps" [source branches]
  | .known map => make ".known" [source map]
  | .islands islands =>
    make ".islands" [items "[" (fun i => anonymous [source i.window, source i.keeps, source i.loss]) islands]

private partial def lossSource : Loss → Format
  | ⟨window, facts, ending⟩ => anonymous [source window, source facts, @endSource ⟨lossSource⟩ ending]

instance : Source Loss := ⟨lossSource⟩

end Verify
