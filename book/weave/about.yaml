# What both books say on their first page.
book: Swing and Bounce
tagline: A workbook on 2D vector physics in C
summary: >-
  One idea, the projection of a vector, makes a pendulum swing and lets moving ground push a ball.
  The listings are the program: its output supplies the book’s numbers and figures, and you can
  check or change any of them.
cover-figure: construction
cover-alt: A pendulum, with gravity projected onto the tangent at its bob.
