"""The machinery behind probabilities, hints and advice. Not a public interface.

Cells here are flat indices. The vocabulary:

clue
    Some covered cells and how many of them are mines: what one open number says.
component
    Clues joined by shared cells. Components bear on each other only through the mine total.
box
    Cells that lie in exactly the same clues, and so are interchangeable.
loose cell
    A covered cell in no clue.
layout
    One way to place all the mines that fits everything seen.
risk
    The share of layouts in which a cell is a mine.
dead cell
    One whose number is known before it is opened, so that opening it reveals nothing.
"""
