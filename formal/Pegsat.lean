import Pegsat.Checker
import Pegsat.Decide
