module judgekit

go 1.22
