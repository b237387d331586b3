"""The solver behind probabilities, hints and advice. Not a public interface.

Cells here are flat indices. The vocabulary:

clue
    Some covered cells and how many of them are mines: the constraint of one open number.
component
    Clues joined by shared cells. Components bear on each other only through the mine total.
box
    Cells that lie in exactly the same clues, and so are interchangeable.
floating cell
    A covered cell in no clue: off the frontier.
layout
    One way to place all the mines that fits everything seen.
risk
    The share of layouts in which a cell is a mine.
dead cell
    One whose number is known before it is opened, so that opening it reveals nothing.
witness
    A cell whose number would tell the two sides of a 50/50 apart.
"""
