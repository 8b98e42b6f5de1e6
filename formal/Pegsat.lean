import Pegsat.Rule.Search
import Pegsat.Rule.Trees
import Pegsat.Rule.Refutation
import Pegsat.Rule.Automaton
import Pegsat.Rule.LastJump
import Pegsat.Rule.Islands
import Pegsat.Rule.Known
