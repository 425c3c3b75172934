package cli

import (
	"errors"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/runner"
)

func pictureFlags() []cli.Flag                                      { return nil }
func wantsPictures(*cli.Context) bool                               { return false }
func checkPictureFlags(*cli.Context) error                          { return nil }
func (s *session) showPictures(*cli.Context, []runner.Result) error { return errors.ErrUnsupported }
