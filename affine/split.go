package affine

// split returns systems that share no variable, and together have the variables and inequalities of s.
// Their objectives add up to that of s without its constant. Solving them one by one adds their costs,
// where solving s would multiply them. There must be no equalities, and each inequality must use a variable.
func (s *system) split() []*system {
	groups := newColumnGroups(s.columns)
	anchors := make([]int, len(s.inequalities)) // for each inequality, a column that it uses
	for i, r := range s.inequalities {
		anchors[i], _ = s.smallestCoefficient(r, 1)
		for column := 1; column < s.columns; column++ {
			if !r[column].isZero() {
				groups.join(column, anchors[i])
			}
		}
	}

	members := make([][]int, s.columns) // by leader, as is rows
	for column := 1; column < s.columns; column++ {
		leader := groups.leader(column)
		members[leader] = append(members[leader], column)
	}
	rows := make([][]row, s.columns)
	for i, r := range s.inequalities {
		leader := groups.leader(anchors[i])
		rows[leader] = append(rows[leader], s.selectColumns(r, members[leader]))
	}

	var parts []*system
	for leader, columns := range members {
		if columns == nil {
			continue
		}
		s.spend(entryCost)
		objective := s.selectColumns(s.objective, columns)
		objective[0] = number{}
		parts = append(parts, &system{meter: s.meter, columns: len(objective), inequalities: rows[leader], objective: objective})
	}
	return parts
}

// selectColumns returns a new row with r's constant and some of its coefficients.
func (m *meter) selectColumns(r row, columns []int) row {
	selected := m.newRow(1 + len(columns))
	selected[0] = r[0]
	for i, column := range columns {
		selected[1+i] = r[column]
	}
	return selected
}

// columnGroups is a union-find structure. Each column points towards its group's leader, which points to itself.
type columnGroups []int

func newColumnGroups(columns int) columnGroups { return appendRange(nil, 0, columns) }

func (g columnGroups) leader(column int) int {
	for g[column] != column {
		g[column] = g[g[column]]
		column = g[column]
	}
	return column
}

func (g columnGroups) join(a, b int) { g[g.leader(a)] = g.leader(b) }
